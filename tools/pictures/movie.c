// A game on the pixel display as an animated GIF, with each key named as it is
// pressed.
#include <err.h>
#include <gif_lib.h>
#include <stdlib.h>
#include <string.h>

#include "display/font.h"
#include "pictures/pictures.h"

enum { DOT = 4, BEZEL = 16, CAPTION = 30, LETTER_DOT = 2 };
enum {
    WIDTH = OLED_WIDTH * DOT + 2 * BEZEL,
    GLASS_BOTTOM = OLED_HEIGHT * DOT + 2 * BEZEL,
    HEIGHT = GLASS_BOTTOM + CAPTION,
};
enum { STEP_MS = 40, KEY_NAMED_MS = 480, HUNDREDTHS_MS = 10 };
enum colour { DARK, BLACK, WHITE, COLOURS = 8 };

struct frame {
    GifPixelType pixels[HEIGHT][WIDTH];
};

static void fill(struct frame *frame, int x, int y, int width, int height,
                 enum colour colour)
{
    for (int row = y; row < y + height; row++) {
        memset(&frame->pixels[row][x], colour, (size_t)width);
    }
}

static void paint(const struct rig *rig, const char *caption,
                  struct frame *frame)
{
    struct panel panel;
    panel_capture(rig, &panel);
    fill(frame, 0, 0, WIDTH, HEIGHT, DARK);
    fill(frame, 0, 0, WIDTH, GLASS_BOTTOM, BLACK);
    for (int y = 0; y < panel.height; y++) {
        for (int x = 0; x < panel.width; x++) {
            if (panel.dots[y][x] == DOT_ON) {
                fill(frame, BEZEL + x * DOT, BEZEL + y * DOT, DOT, DOT, WHITE);
            }
        }
    }
    int pitch = FONT_WIDTH + 1, columns = (int)strlen(caption) * pitch;
    for (int x = 0; x < columns; x++) {
        for (int y = 0; y < FONT_HEIGHT && x % pitch < FONT_WIDTH; y++) {
            if (font[caption[x / pitch] - FONT_FIRST][x % pitch] >> y & 1) {
                fill(frame, WIDTH / 2 + (x - columns / 2) * LETTER_DOT,
                     GLASS_BOTTOM + CAPTION / 4 + y * LETTER_DOT, LETTER_DOT,
                     LETTER_DOT, WHITE);
            }
        }
    }
}

static void require(int result)
{
    if (result != GIF_OK) {
        errx(EXIT_FAILURE, "cannot write the movie");
    }
}

static void put_frame(GifFileType *gif, struct frame frame, int lasts_ms)
{
    GraphicsControlBlock control = {.DelayTime = lasts_ms / HUNDREDTHS_MS,
                                    .TransparentColor = NO_TRANSPARENT_COLOR};
    GifByteType bytes[4];
    require(EGifPutExtension(gif, GRAPHICS_EXT_FUNC_CODE,
                             (int)EGifGCBToExtension(&control, bytes), bytes));
    require(EGifPutImageDesc(gif, 0, 0, WIDTH, HEIGHT, false, nullptr));
    require(EGifPutLine(gif, &frame.pixels[0][0], WIDTH * HEIGHT));
}

static GifFileType *begin_gif(const char *path)
{
    static GifColorType palette[COLOURS] = {[DARK] = {0x30, 0x30, 0x34},
                                            [BLACK] = {0, 0, 0},
                                            [WHITE] = {0xEE, 0xF4, 0xFF}};
    static const GifByteType loop_for_ever[] = {1, 0, 0};
    ColorMapObject colours = {COLOURS, 3, false, palette};
    GifFileType *gif = EGifOpenFileName(path, false, nullptr);
    if (gif == nullptr) {
        err(EXIT_FAILURE, "%s", path);
    }
    EGifSetGifVersion(gif, true);
    require(EGifPutScreenDesc(gif, WIDTH, HEIGHT, 8, DARK, &colours));
    require(EGifPutExtensionLeader(gif, APPLICATION_EXT_FUNC_CODE));
    require(EGifPutExtensionBlock(gif, 11, "NETSCAPE2.0"));
    require(EGifPutExtensionBlock(gif, sizeof loop_for_ever, loop_for_ever));
    require(EGifPutExtensionTrailer(gif));
    return gif;
}

static struct {
    struct rig *rig;
    GifFileType *gif;
    struct frame showing;
    int showing_ms;
} take;

static void film(const char *caption, int for_ms)
{
    static struct frame next;
    for (int ms = 0; ms < for_ms; ms += STEP_MS) {
        paint(take.rig, ms < KEY_NAMED_MS ? caption : "", &next);
        if (take.showing_ms > 0 &&
            memcmp(&next, &take.showing, sizeof next) != 0) {
            put_frame(take.gif, take.showing, take.showing_ms);
            take.showing_ms = 0;
        }
        take.showing = next;
        rig_run(take.rig, MS(STEP_MS));
        take.showing_ms += STEP_MS;
    }
}

static void press(enum key key, int then_ms)
{
    static const char *const names[] = {"UP",    "DOWN", "LEFT",
                                        "RIGHT", "A",    "B"};
    rig_key_press(take.rig, key);
    film(names[key], then_ms);
}

// The player knows the first move, and then asks for hints.
void record_movie(const struct board *board, const char *path)
{
    take.rig = drive_build(board, 1);
    take.gif = begin_gif(path);
    drive_power_cycle(take.rig);
    film("", 1600);
    press(KEY_SELECT, 900);
    press(KEY_LEFT, 600);
    press(KEY_LEFT, 900);
    press(KEY_SELECT, 2000);
    for (int turn = 0; strstr(drive_ask(take.rig, "show"), "turn") != nullptr;
         turn++) {
        press(KEY_BACK, turn == 0 ? 1200 : 500);
        press(KEY_SELECT, turn == 0 ? 4400 : 900);
        press(KEY_SELECT, 2000);
    }
    film("", 1600);
    put_frame(take.gif, take.showing, take.showing_ms);
    require(EGifCloseFile(take.gif, nullptr));
    rig_destroy(take.rig);
}
