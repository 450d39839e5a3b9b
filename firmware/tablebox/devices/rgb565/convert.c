/* Turns 32-bit pixels into the 16-bit ones of a Pi's framebuffer. `make rgb565` builds it.
 *
 * The compiler makes vector code of this plain loop, which is several times quicker than SDL's.
 * It calls no library, so one build for each processor runs on any Linux.
 */
#include <stdint.h>

void convert(const char *from, long from_stride, char *to, long to_stride, long width, long height)
{
    for (; height > 0; height--, from += from_stride, to += to_stride) {
        const uint32_t *restrict wide = (const uint32_t *)from;
        uint16_t *restrict narrow = (uint16_t *)to;
        for (long x = 0; x < width; x++)
            narrow[x] = (wide[x] >> 8 & 0xF800) | (wide[x] >> 5 & 0x07E0) | (wide[x] >> 3 & 0x001F);
    }
}
