export const en = {
  /** For data-text and data-label in page.html. */
  page: {
    tagline: "The matchstick game",
    parts: "Parts of the page",
    play: "Play",
    table: "The table",
    build: "Build one",
    language: "Language",
    credit: "The method is Massimo Fantin’s, from Gioco dei fiammiferi (2001).",

    notSaving:
      "This browser refuses to store the game. You can play on, but it ends with the page.",
    handheld: "The handheld game",
    up: "Up",
    down: "Down",
    left: "Left",
    right: "Right",
    menu: "Menu",
    howToPlay: "How to play",
    rule: "Take as many matches as you like, from one pile. Whoever takes the last one loses. Other games give their own rule as they begin.",
    pickPile: "pick a pile",
    oneMore: "more",
    oneFewer: "fewer",
    linkIsLocal:
      "This page is a file on this computer, so the link works only here. For a class, put the file on any web host, and copy the link there.",
    moreWays:
      "The release also has a sketch for the Arduino IDE, in its folder sketches, and help with faults, in docs/troubleshooting.md.",
    playMove: "play the move",
    openMenu: "menu, with hints",
    enter: "Enter",
    legend: "What the lights mean",
    games: "Games",
    lessons: "Lessons",
    display: "Display",
    pixels: "Pixels",
    matrix: "LED matrix",
    leds: "28 LEDs",
    sound: "Sound",
    share: "A link to this game",
    copy: "Copy",
    console: "Console",
    consoleLine: "A command, such as help",
    send: "Send",
    keepGame: "Keep my game",
    giveUpGame: "Replace it",

    method:
      "Work up from the end of the game. A position is V, a win for whoever is to move, if some move leaves a P. Otherwise it is P, a loss. To win, always leave a P.",
    piles: "Piles",
    takes: "A move takes",
    takesHint: "such as 1-3; empty for any number",
    pilesHint: "such as 3 3 3; up to 1,000,000 rows",
    ending: "Whoever moves last",
    loses: "loses",
    wins: "wins",
    solve: "Make the table",
    solving: "Making the table",
    onlyP: "Only P",
    downloadCsv: "Download CSV",
    printWorksheet: "Print a worksheet",
    stepBack: "Back",
    step: "Step",
    showAll: "Show all",
    position: "Position",
    matches: "Matches",
    verdict: "V or P",
    because: "Decided by",
    earlierRows: "Earlier",
    laterRows: "Later",
    row: "Row",

    chooseBoard: "Choose a board",
    simulatedOnly:
      "All of this has been tested in a simulator only, and never on a physical board.",
    boardPicture: "Screens of the game on this board",
    gatherParts: "Parts",
    wireIt: "Wiring",
    wiringPicture: "The wiring; the table of pins follows",
    pins: "Table of pins",
    loadGame: "Load the game",
    flashHow: "Plug the board in, press Flash, and pick its port. A saved game stays.",
    flash: "Flash",
    flashing: "Flashing",
    batteriesOut: "Take the batteries out before you connect the adapter.",
    noWebSerial:
      "This browser cannot reach a serial port. Open this page in Chrome or Edge on a computer, or load the image by hand.",
    byHand: "By hand",
    arduboyWay:
      "Give the .arduboy file to any Arduboy uploader. Or hold DOWN (in some games, UP) while you switch on, and run the line below within 8 seconds. To replace this game later, hold DOWN while you switch on.",
    downloadHex: "Download the image (.hex)",
    downloadPackage: "Download the .arduboy file",
    avrdudeWay:
      "Install avrdude, and run this beside the image. For PORT, put the board’s: such as COM3, /dev/ttyUSB0, /dev/ttyACM0 or /dev/cu.usbmodem101.",
    twoSpeeds: "If the first line gets no answer, use the second: there are two bootloaders.",
  },

  piles: (piles: string, pile: number, count: number) =>
    `Piles: ${piles}. Marked: ${count > 0 ? `${count} in ` : ""}pile ${pile}.`,
  total: (total: number, count: number) => `Total: ${total}. Marked: +${count}.`,
  passed: "passed",
  copied: "Copied.",
  copyByHand: "It is selected: now copy it.",
  replaceGame: "You are in the middle of a game. Replace it?",
  displayTooSmall: "Your game is too large for that display. Replace it with one that fits?",
  badLink: "The link is not valid, and nothing has changed:",
  mustBe: (field: string, choices: string[]) => `${field} must be one of ${choices.join(", ")}.`,
  strayField: (field: string, fields: string[]) =>
    `it has “${field}”, and may have only ${fields.join(", ")}.`,
  displayLimits: {
    matrix: "Piles hold up to 8 here.",
    leds: "Up to 4 piles of 7. There are no words, so lessons come without their pages.",
  } as Record<string, string>,

  summary: (rows: string, pRows: string, start: string, verdict: string) =>
    `Positions: ${rows}, of which P: ${pRows}. The start, ${start}, is ${verdict}: whoever begins ${verdict === "V" ? "can win" : "loses to perfect play"}.`,
  onePile: (matches: string) => `one pile of ${matches}`,
  reasonsOfV: {
    usual: "A move leaves a P, so whoever is to move wins.",
    last: "Whoever is to move takes the last match, and wins.",
    stuck: "No move is left, so the other player has moved last, and lost.",
  },
  reasonsOfP: {
    usual: "No move leaves a P, so whoever is to move loses.",
    last: "Whoever is to move must take the last match, and loses.",
    stuck: "No move is left, so the other player has moved last, and won.",
  },
  theEnd: "the end",
  andMore: (count: number) => `and ${count} more`,
  playThrough: "Play through",
  pause: "Pause",
  ofRows: (rows: string) => `of ${rows}`,
  tooLongToPrint: (rows: string, limit: number) =>
    `That table has ${rows} rows, and a worksheet holds at most ${limit}.`,
  worksheet: (start: string) => `The matchstick game, ${start}`,
  answerKey: (start: string) => `Answer key, ${start}`,
  nameLine: "Name: ______________________________",
  rules: (takes: string, lastWins: boolean) =>
    `A move takes ${takes.replace(/^\d+$/, "exactly $&") || "any number of"} matches from one pile. Whoever moves last ${lastWins ? "wins" : "loses"}.`,
  task: "V means that whoever is to move can win, and P that they lose. Decide the first rows by the rule above. Then write V if some move leaves a P, and P if none does, and beside it the positions that decide it.",

  parts: {
    "lcd-parallel": "LCD",
    "lcd-i2c": "I2C LCD",
    "key-ladder": "keypad shield",
    "oled-i2c": "OLED",
    matrix: "LED matrix",
    leds: "28 LEDs",
    battery: "batteries",
    arduboy: "as bought",
  } as Record<string, string>,
  pinColumns: ["Arduino pin", "Chip pin", "Goes to"],
  noPort:
    "No port was picked. If the board was not in the list, try another cable: some carry only power. A clone may need the CH340 driver.",
  phases: {
    connecting: "Calling the bootloader…",
    writing: "Writing…",
    verifying: "Reading it back…",
  },
  endings: (chip: string, arduino: string, address: string) => ({
    done: "Done: every byte was read back and is right. The game is starting on the board.",
    busy: "The port would not open. Close any program or tab that uses it, such as the Arduino IDE’s serial monitor, and press Flash again. On Linux, you must be in the group dialout.",
    noAnswer:
      "No bootloader answered, and nothing was changed. Check that you chose the right board and port, and that nothing is wired to D0 or D1. If it has no DTR wire, press its reset button just after you pick the port.",
    urboot:
      "This board has urboot, MiniCore’s bootloader, which this page cannot speak to. Nothing was changed. Download the image below, and use its avrdude command with “-c urclock” in place of “-c arduino”.",
    wrongChip: `The chip is an ${chip}, which is not that of an ${arduino}. Nothing was changed. Choose the board that you have.`,
    unplugged:
      "The connection was lost. Plug the cable in again, and press Flash. The bootloader and the saved game are unharmed.",
    silent:
      "The board stopped answering. Try another cable or USB socket, and press Flash again. The bootloader and the saved game are unharmed.",
    garbled:
      "The board’s answer was garbled. Try another cable or USB socket, and press Flash again.",
    mismatch: `The byte at ${address} was read back wrong, so the game will not run as it should. Press Flash again. If the same place fails, the chip is worn out.`,
  }),
};
