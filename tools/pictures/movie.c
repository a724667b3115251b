// A game on the LCD as an animated GIF, with each key named as it is pressed.
#include <err.h>
#include <gif_lib.h>
#include <stdlib.h>
#include <string.h>

#include "display/font.h"
#include "pictures/pictures.h"

enum { DOT = 5, BEZEL = 10, GLASS = 26, CAPTION = 34, LETTER_DOT = 2 };
enum {
    WIDTH = PANEL_MAX_WIDTH * DOT + 2 * GLASS,
    LCD_HEIGHT = PANEL_MAX_HEIGHT * DOT + 2 * GLASS,
    HEIGHT = LCD_HEIGHT + CAPTION - BEZEL,
};
enum { STEP_MS = 40, KEY_NAMED_MS = 480, HUNDREDTHS_MS = 10 };
enum colour { DARK, BACKLIGHT, CELL, INK, WHITE, COLOURS = 8 };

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
    fill(frame, BEZEL, BEZEL, WIDTH - 2 * BEZEL, LCD_HEIGHT - 2 * BEZEL,
         BACKLIGHT);
    for (int y = 0; y < panel.height; y++) {
        for (int x = 0; x < panel.width; x++) {
            if (panel.dots[y][x] != DOT_NONE) {
                fill(frame, GLASS + x * DOT, GLASS + y * DOT, DOT - 1, DOT - 1,
                     panel.dots[y][x] == DOT_ON ? INK : CELL);
            }
        }
    }
    int pitch = FONT_WIDTH + 1, columns = (int)strlen(caption) * pitch;
    for (int x = 0; x < columns; x++) {
        for (int y = 0; y < FONT_HEIGHT && x % pitch < FONT_WIDTH; y++) {
            if (font[caption[x / pitch] - FONT_FIRST][x % pitch] >> y & 1) {
                fill(frame, WIDTH / 2 + (x - columns / 2) * LETTER_DOT,
                     LCD_HEIGHT + y * LETTER_DOT, LETTER_DOT, LETTER_DOT,
                     WHITE);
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
    require(EGifPutImageDesc(gif, 0, 0, WIDTH, HEIGHT, false, NULL));
    require(EGifPutLine(gif, &frame.pixels[0][0], WIDTH * HEIGHT));
}

static GifFileType *begin_gif(const char *path)
{
    static GifColorType palette[COLOURS] = {[DARK] = {0x22, 0x22, 0x22},
                                            [BACKLIGHT] = {0xA9, 0xCC, 0x3C},
                                            [CELL] = {0x9E, 0xC0, 0x34},
                                            [INK] = {0x16, 0x24, 0x0B},
                                            [WHITE] = {0xEE, 0xEE, 0xEE}};
    static const GifByteType loop_for_ever[] = {1, 0, 0};
    ColorMapObject colours = {COLOURS, 3, false, palette};
    GifFileType *gif = EGifOpenFileName(path, false, NULL);
    if (gif == NULL) {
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
    static const char *const names[] = {"UP", "DOWN", "LEFT", "RIGHT",
                                        "SELECT"};
    rig_key_press(take.rig, key);
    film(names[key], then_ms);
}

// The cursor starts on the first pile that has a match.
static void play_winning_move(void)
{
    int piles[3] = {0}, pile = 0, count = 0;
    sscanf(drive_ask(take.rig, "show"), "piles %d %d %d", &piles[0], &piles[1],
           &piles[2]);
    sscanf(drive_ask(take.rig, "solve %d %d %d", piles[0], piles[1], piles[2]),
           "V %d %d", &pile, &count);
    bool is_lcd = board_display(take.rig->board) == DISPLAY_LCD;
    for (int before = 0; before < pile - 1; before++) {
        if (piles[before] > 0) {
            press(is_lcd ? KEY_RIGHT : KEY_DOWN, 700);
        }
    }
    while (--count > 0) {
        press(is_lcd ? KEY_UP : KEY_LEFT, 700);
    }
    press(KEY_SELECT, 2400);
}

void record_movie(const struct board *board, const char *path)
{
    take.rig = drive_start(board, 1);
    take.gif = begin_gif(path);
    drive_keys(take.rig, "ML"); // so that no tip tells of the menu
    film("", 1200);
    while (strstr(drive_ask(take.rig, "show"), "turn") != NULL) {
        play_winning_move();
    }
    film("", 1200);
    put_frame(take.gif, take.showing, take.showing_ms);
    require(EGifCloseFile(take.gif, NULL));
    rig_destroy(take.rig);
}
