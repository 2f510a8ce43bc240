// The types of what the laptop sends; see src/phones/README.md. No browser loads this file.

/**
 * @typedef {object} SideColours
 * @property {string} name
 * @property {string} colour
 * @property {string} ink
 * @property {string} emblem
 * @property {string | null} picture
 *
 * @typedef {object} Piece
 * @property {string} title
 * @property {number | null} number
 * @property {string} kind
 * @property {string | null} arm
 * @property {string} state
 * @property {string} state_label
 * @property {string | null} details
 * @property {number} ticks
 * @property {string | null} ref
 *
 * @typedef {{name: string, hits: number}} Hits
 * @typedef {Piece & {name: string, real: boolean, hits: Hits[], picture: string | null}} OwnPiece
 * @typedef {Piece & {told: string[]}} SeenPiece
 *
 * @typedef {object} Presence
 * @property {string | null} players
 * @property {boolean} own
 * @property {string | null} face_down
 * @property {SeenPiece[]} pieces
 * @typedef {SideColours & Presence} Side
 *
 * @typedef {object} Report
 * @property {string} id
 * @property {number} turn
 * @property {string} when
 * @property {string | null} to
 * @property {string} text
 * @property {boolean} private
 * @property {boolean} routine
 * @property {boolean} withdrawn
 * @property {boolean} unread
 * @property {{title: string, url: string}[]} pictures
 *
 * @typedef {{verb: string, label: string, example: string | null}} Verb
 * @typedef {{to: string | null, text: string, aloud: boolean}} Saying
 * @typedef {{id: string, to: string, words: {when: string, text: string}[]}} Untold
 * @typedef {{number: number, from: string, to: string}} Ride
 * @typedef {{quote: string, asked_by: string | null, agreed: boolean, waiting: string[]}} Undo
 *
 * @typedef {{x: number, y: number}} Point
 * @typedef {Point & {facing: number}} Pose
 * @typedef {{width: number, height: number, x: number, y: number, scale: number}} Frame
 *
 * @typedef {object} Plottable
 * @property {string} id
 * @property {string} label
 * @property {number} width
 * @property {number} depth
 * @property {boolean} round
 * @property {Pose | null} at
 * @property {Pose | null} plot
 *
 * @typedef {object} MapState
 * @property {number} width
 * @property {number} height
 * @property {string} unit
 * @property {(Frame & {light: string, dark: string})[]} pictures
 * @property {Plottable[]} pieces
 * @property {string[]} lines
 *
 * @typedef {object} State
 * @property {string} cursor
 * @property {"player" | "side" | "remote"} role
 * @property {boolean} umpire
 * @property {boolean} playing
 * @property {string} who
 * @property {SideColours | null} side
 * @property {string | null} title
 * @property {number} turn
 * @property {string} clock
 * @property {string} time
 * @property {string | null} conditions
 * @property {string | null} mover
 * @property {string | null} seal
 * @property {string | null} turn_code
 * @property {string | null} briefing
 * @property {OwnPiece[]} own
 * @property {Side[]} sides
 * @property {Report[]} reports
 * @property {boolean} older
 * @property {{id: string, name: string, own: boolean}[]} addressees
 * @property {{when: string, to: string, text: string}[]} dispatches
 * @property {{open: boolean, text: string | null} | null} orders
 * @property {Verb[]} verbs
 * @property {Undo | null} undo
 * @property {MapState | null} map
 * @property {{text: number, line: number, photo: number}} limits
 * @property {Saying[]} [say]
 * @property {Untold[]} [to_tell]
 * @property {string[]} [writing]
 * @property {Ride[]} [rides]
 * @property {boolean} [photos]
 * @property {{count: number, text: string | null}} [photo]
 *
 * @typedef {{act: string, [member: string]: unknown}} Act
 *
 * @typedef {object} Answer
 * @property {boolean} [ok]
 * @property {string} [error]
 * @property {string | null} [reading]
 * @property {string | null} [warning]
 * @property {string | null} [remark]
 * @property {boolean} [ready]
 * @property {{label: string, line: string}[]} [completions]
 * @property {Report[]} [reports]
 */

export {};
