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
    legend: "What the lights mean",
    games: "Games",
    lessons: "Lessons",
    display: "Display",
    pixels: "Pixels",
    matrix: "LED matrix",
    leds: "28 LEDs",
    sound: "Sound",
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
    flashing: "Flashing",
    batteriesOut: "Take the batteries out before you connect the adapter.",
    byHand: "By hand",
    downloadHex: "Download the image (.hex)",
    downloadPackage: "Download the .arduboy file",
    twoSpeeds: "If the first line gets no answer, use the second: there are two bootloaders.",

    teach: "Teachers",
    rule: "Take any number of matches from one pile: tap a match, and tap again to play. Whoever takes the last one loses.",
    learn: "Learn to win: the lessons",
    ownGame: "Set up any game",
    gamePilesHint: "up to 5 piles of 9, or one of 119 with a limit",
    gameTakesHint: "such as 1-4 or 1,3,4; empty for any number",
    players: "Players",
    onePlayer: "You and the machine",
    twoPlayers: "Two people",
    level: "The machine’s level",
    whoBegins: "Who begins",
    firstFair: "So that you can win",
    firstYou: "You",
    firstMachine: "The machine",
    firstToss: "A coin toss",
    firstAsk: "You choose",
    noHelp: "No hint, undo or tutor",
    startGame: "Play it",
    forMakers: "For makers: other displays, and the console",
    share: "Link and QR code",
    link: "The link",
    qrCode: "QR code",
    close: "Close",
    linkIsLocal:
      "This page is a file on this computer, so phones cannot open this link. Upload the file to any web host, such as your school’s site or GitHub Pages, open it there, and show the code again.",
    downloadPlainCsv: "CSV with commas and points",
    playRow: "Play this position",
    shareRow: "Link and QR code",
    grid: "The two piles as a grid",
    sheetNumber: "Puzzle sheet number",
    makeSheet: "Show the puzzles",
    printSheet: "Print the sheet and its key",
    shareSheet: "Link and QR code",
    backToGuide: "Back to the guide",
    chooseHow:
      "If you are new to this, take the first: it needs no soldering and no wires. An Uno can stand in for a Nano on any of these.",
    imageLanguage: "This board has room for one language. It gets the language of this page.",
    moreWays:
      "The project’s release also has a sketch for the Arduino IDE, in its folder “sketches”.",
    arduboyWay:
      "Give the .arduboy file to an Arduboy uploader, such as Arduboy Toolset, which the forum at community.arduboy.com links to. Or hold DOWN (in some games, UP) while you switch on, and run the line below within 8 seconds. To replace this game later, hold DOWN while you switch on.",
    avrdudeWay:
      "Install avrdude, from your system’s packages or from github.com/avrdudes/avrdude, and run this line in the folder of the image. For PORT, put the board’s: such as COM3, /dev/ttyUSB0, /dev/ttyACM0 or /dev/cu.usbmodem101.",
    switchOn: "Switch it on",
    troubleshooting: "If something is wrong",
  },

  passed: "passed",
  copied: "Copied.",
  copyByHand: "It is selected: now copy it.",
  replaceGame: "You are in the middle of a game. Replace it?",
  displayTooSmall: "Your game is too large for that display. Replace it with one that fits?",
  badLink: "The link is not valid, and nothing has changed:",
  mustBe: (field: string, choices: string[]) => `${field} must be one of ${choices.join(", ")}.`,
  strayField: (field: string, fields: string[]) =>
    `it has “${field}”, and may have only ${fields.join(", ")}.`,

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
  task: "V means that whoever is to move can win, and P that they lose. Decide the first rows by the rule above. Then write V if some move leaves a P, and P if none does, and beside it the positions that decide it.",

  noPort:
    "No port was picked. If the board was not in the list, try another cable: some carry only power. A clone may need the CH340 driver.",
  phases: {
    connecting: "Calling the bootloader…",
    writing: "Writing…",
    verifying: "Reading it back…",
  },
  endings: (board: string, chip: string, arduino: string, address: string) => ({
    done: `Done: ${board} is on the board, and every byte was read back right. Go on with the next step.`,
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

  flash: (board: string) => `Flash ${board}`,
  obstacles: {
    frame:
      "This page is inside another site, where it may not reach a serial port. To flash, open it in a tab of its own.",
    plainHttp:
      "Over plain HTTP a page may not reach a serial port. To flash, open it over HTTPS, or save it and open the file.",
    noSerial:
      "This browser cannot reach a serial port: it has no Web Serial. Use one that has, on a computer, or load the image by hand.",
  },
  boards: {
    "uno-keypad": {
      purpose: "The easiest start",
      hardware: "An Uno, and an LCD Keypad Shield that plugs on top",
    },
    "uno-starter": {
      purpose: "From a starter kit",
      hardware: "An Uno, a bare LCD and buttons, on a breadboard",
    },
    "nano-oled": {
      purpose: "The best for learning",
      hardware: "A Nano or an Uno, an OLED and buttons",
    },
    arduboy: { purpose: "Nothing to build", hardware: "An Arduboy, as bought" },
    "pocket-oled": {
      purpose: "For a pocket",
      hardware: "A Pro Mini, an OLED and batteries; some soldering",
    },
    "nano-lcd": {
      purpose: "An LCD with few wires",
      hardware: "A Nano or an Uno, an I2C LCD and buttons",
    },
    "nano-matrix": {
      purpose: "A bright picture",
      hardware: "A Nano or an Uno, an LED matrix and buttons",
    },
    pocket: {
      purpose: "A soldering project",
      hardware: "A Pro Mini, 28 LEDs and batteries; it has no words",
    },
    "mega-keypad": {
      purpose: "If you have a Mega",
      hardware: "A Mega 2560, and an LCD Keypad Shield",
    },
  } as Record<string, { purpose: string; hardware: string }>,

  piles: (piles: string, pile: number, count: number) =>
    `Piles: ${piles}.${count > 0 ? ` Marked: ${count} in pile ${pile}.` : ""}`,
  total: (total: number, count: number) =>
    `Total: ${total}.${count > 0 ? ` Marked: add ${count}.` : ""}`,
  answers: {
    whoBegins: ["I go first", "The machine goes first"],
    verdict: ["V: the mover wins", "P: the mover loses"],
  },
  enter: "Enter",
  uses: {
    pile: "pick a pile",
    more: "more",
    fewer: "fewer",
    choose: "choose",
    on: "go on",
    back: "go back",
    select: "play, or confirm",
    menu: "menu, with hints",
  },
  displayLimits: {
    matrix: "Piles hold up to 8 here.",
    leds: "Up to 4 piles of 7. There are no words, so a lesson shows only its positions.",
  } as Record<string, string>,
  takeTooLarge: (most: number) => `In a game, a move takes at most ${most} matches.`,
  refusals: (piles: number, matches: number, lone: number) => ({
    tooManyPiles: `A game has at most ${piles} piles.`,
    pileTooLarge: `Where there are several piles, each holds at most ${matches} matches.`,
    lonePileTooLarge: `A pile holds at most ${lone} matches.`,
    noMove: "No move is possible on these piles with these takes.",
    noLimit: `A pile of more than ${matches} needs a limit on the takes, such as 1-3.`,
  }),

  rules: (takes: string | undefined, exactly: number | undefined, lastWins: boolean) =>
    `A move takes ${exactly ? `exactly ${exactly}` : (takes ?? "any number of")} ${exactly === 1 ? "match" : "matches"} from one pile. Whoever moves last ${lastWins ? "wins" : "loses"}.`,
  problems: (typed: string, limit: string) => ({
    notPiles: `“${typed}” is not a list of piles. Write whole numbers, such as 3 5 7.`,
    pileTooLarge: `A pile holds at most ${limit} matches. Put a blank between two piles, as in 3 5 7.`,
    tooManyPiles: `There can be at most ${limit} piles.`,
    notTakes: `“${typed}” is not a list of takes. Write a range such as 1-3, or numbers such as 1,3,4.`,
    takeOutOfRange: `A move takes from 1 to ${limit} matches.`,
    notAnEnding: `“${typed}” is not an ending. It must be misere or normal.`,
    noMatches: "Those piles have no matches.",
    tooManyRows: `That table would have more than ${limit} rows. Try fewer piles, or smaller ones.`,
    noMemory: "This device has too little memory for that table.",
  }),
  noSuchRow: "The link names a row that this table does not have.",
  showAll: "Show all",
  hideAll: "Hide the answers",
  gridNote: (largest?: number) =>
    `One pile goes down, and the other across. A move goes up or to the left.${largest ? ` The grid stops at ${largest}.` : ""}`,
  hasDecimalCommas: false,

  puzzles: {
    title: (sheet: number) => `Puzzle sheet ${sheet}`,
    task: "Would you go first or second? If first, which move would you make? The piles are numbered from the left.",
    blank: "☐ Second      ☐ First: take ____ from pile ____",
    first: "Go first.",
    or: "Or:",
    take: (count: number, pile: number, why: string) =>
      `Take ${count} from pile ${pile}, which leaves ${why}.`,
    second: (why: string) => `Go second. It is already ${why}.`,
    reasons: {
      singles: (piles: string) => `an odd number of singles (${piles})`,
      twins: (piles: string) => `equal piles in pairs (${piles})`,
      groups: (piles: string) => `all groups in pairs (${piles})`,
    },
    noSuchSheet: (last: string) => `A puzzle sheet has a number from 1 to ${last}.`,
  },

  /** The lines of the boards' pictures, which are written in English. */
  pictures: {} as Record<string, string>,
};
