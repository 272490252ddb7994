// SEARCH goes through the entries from AX up to BX, a stride at a time, with the TRY and KEEP of the
// file that includes it. Of the last stride, only the entries below BX count.
#define SEARCH(stride) \
	SUBQ $stride, BX          \
	JMP  next                 \
whole:                        \
	TRY                       \
	KEEP                      \
	ADDQ $stride, AX          \
next:                         \
	CMPQ AX, BX               \
	JLT  whole                \
	TRY                       \
	MOVQ AX, CX               \
	SUBQ BX, CX               \
	MOVL $((1<<stride)-1), BX \
	SHRL CX, BX               \
	ANDL BX, DX               \
	KEEP
