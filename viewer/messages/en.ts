import type { Failure } from "../../protocol/base/errors.ts";

const counted = (count: number, noun: string): string =>
  `${count} ${noun}${count === 1 ? "" : "s"}`;

export const en = {
  views: { map: "Map", structure: "Structure", turns: "Turns" },
  viewsLabel: "Views",
  foldView: "Fold this view away",
  unfoldView: "Bring this view back",
  widthOf: (view: string): string => `Width of ${view}`,
  connection: {
    connecting: "Connecting",
    live: "Live",
    polling: "Polling",
    offline: "Offline",
    silent: "Not answering",
    outdated: "Out of date",
  },
  readOnly: "Read-only",
  paused: "Recording is stopped. Ask the assistant to resume it.",
  skipped: (count: number): string =>
    `${counted(count, "item")} in the original file could not be applied`,
  themeSwitch: "Theme: Blue / Warm",
  close: "Close",

  loading: {
    title: "Loading the canvas…",
    advice: "If this takes long, ask the assistant to open it again.",
  },
  offline: "The canvas is offline",
  comeBack: {
    chat: "Send a message in the chat, or run “vibe-canvas serve” in the workspace. This page catches up by itself.",
    terminal:
      "The command that served this page has stopped. Run “vibe-canvas serve” in the workspace, and the page catches up by itself.",
    temporary:
      "This canvas was temporary, and ended with its command. “vibe-canvas replay --workspace DIR” makes one that is kept.",
  },
  silent: {
    title: "The server is not answering",
    advice: "The server is not answering. Your changes will be saved once it does.",
  },
  outdated: {
    title: "This page is out of date",
    advice: "This page and the server differ in version. Reload to go on.",
  },
  reload: "Reload",
  retry: "Try again",
  failure: ({ message }: Failure): string => message,
  noCanvasYet: {
    title: "No canvases yet",
    advice:
      "To start one, tell the assistant “Open a Vibe Canvas” in this workspace, or run “vibe-canvas import” to bring in an earlier conversation.",
  },
  unknownCanvas: {
    title: "Canvas not found",
    advice:
      "It may have been deleted, or belong to another workspace. Ask the assistant to open it, or run “vibe-canvas list”.",
  },
  noCanvas: {
    title: "No canvas chosen",
    advice:
      "Tell the assistant “Open a Vibe Canvas”, or open the link that “vibe-canvas serve” prints.",
  },
  cannotOpen: "This canvas cannot be opened",
  empty: { title: "Your thinking will grow here", advice: "Say what is on your mind in the chat." },
  nothingPicked: {
    title: "Nothing on the map yet",
    advice: "It fills in as the assistant answers. You can also pick a turn.",
  },
  noMatch: "Nothing matches this filter.",

  library: "All canvases",
  libraryCounts: (turns: number, claims: number): string =>
    `${counted(turns, "turn")} · ${counted(claims, "claim")}`,

  pickTurn: (number: number): string => `Pick turn ${number}`,
  turnStates: { picked: "Picked", candidate: "Candidate", ignored: "Ignored" },
  pickedByYou: "Picked by you",
  unpickedByYou: "Un-picked by you",
  awaiting: "Awaiting the assistant",
  handBack: "Hand back to the AI",
  notSaved: "Not saved.",
  textSources: { model: "via model", click: "clicked" },
  textSourceHints: {
    model: "The assistant copied these words from the chat.",
    click: "You chose this with a click, so the wording is not your own.",
  },
  vias: { answer: "Answer", approval: "Approval", refusal: "Refusal", attachment: "Attachment" },
  noWords: "A picture, file or plan, sent with no words",
  asks: { question: "Question", plan: "Plan" },
  withdrawn: "Withdrawn",
  withdrawnHint: "You reverted this message in the chat.",
  replyTo: (number: number): string => `The assistant’s reply to turn ${number}`,
  showReply: "Show reply",
  quotedBy: (count: number): string => `${count} quoted`,
  replyCut: "[…] The reply was too long, and is cut here.",
  noReplies:
    "Replies are not being captured: no hooks, and no readable transcript. Run “vibe-canvas doctor”.",
  all: "All",
  showWhole: "Show the whole message",
  showLess: "Show less",
  toNewest: "Newest turn",

  sources: (count: number): string => `Sources ${count}`,
  older: (count: number): string => `+${count} older`,
  moreClaims: (count: number): string => `${counted(count, "more claim")}`,
  moreTopics: (count: number): string => `in ${counted(count, "more topic")}`,
  fallen: (count: number): string => `${count} dropped`,
  hiddenClaims: (count: number): string => `${count} hidden by you`,
  nothingSettled: "No decision, open question or action yet.",
  marks: { pinned: "Pinned", hidden: "Hidden" },
  pin: "Pin",
  unpin: "Unpin",
  hide: "Hide",
  unhide: "Unhide",
  showOnMap: "Show on the map",
  conflict: "Conflict",
  shaken: "Premise fell",
  choiceChanged: "Choice changed",
  noLongerChosen: "No longer chosen",
  scope: {
    rule: "A rule holds for the whole project",
    constraint: "A constraint holds for this canvas",
  },
  unmappedReply: "Reply not mapped yet",
  points: (count: number): string => counted(count, "point"),
  moreOptions: (count: number): string => counted(count, "more option"),
  weighed: "Questions weighed",
  rejectedBecause: "The reason against it no longer holds",
  why: "Why",
  chosenOver: "Chosen over",
  proposedByYou: "Proposed by you",
  proposedByAssistant: "Proposed by the assistant",
  proposedIn: (turn: number, isYours: boolean): string =>
    `Proposed ${isYours ? "by you " : ""}in turn ${turn}`,
  decidedIn: (turn: number): string => `Decided in turn ${turn}`,
  decidedOnPage: "Decided on the page",
  reason: "Reason",
  noLongerHolds: "No longer holds",
  comparison: (question: string): string => `Reasons by options: ${question}`,
  changed: "Changed in the last turn",
  toChanged: "See what changed",
  selected: "Selected",
  pointing: "Say “this” in the chat to mean it.",

  filter: "Filter",
  clearFilter: "Clear",
  showAll: "Show all",
  showFewer: "Show fewer",
  zoomIn: "Zoom in",
  zoomOut: "Zoom out",
  resetZoom: "Reset the view",
  fit: "Fit",

  replay: "Replay",
  now: "Now",
  afterTurn: (number: number): string => `After turn ${number}`,
  backToNow: "Back to now",

  export: "Export",
  formats: {
    md: ["Markdown", "A record for a team document"],
    adr: ["Decision records", "What was decided, and why"],
    tasks: ["Task list", "A checklist for a GitHub issue"],
    brief: ["Brief", "For whoever carries on"],
    html: ["Web page", "This viewer as one offline file"],
    svg: ["SVG", "The whole map as a picture"],
    mermaid: ["Mermaid", "A diagram for a wiki or README"],
    canvas: ["JSON Canvas", "For Obsidian"],
    json: ["JSON", "Everything, un-picked turns too"],
  },
  copy: "Copy",
  download: "Download",
  save: "Save",
  copied: "Copied.",
  copyByHand:
    "The clipboard is not available here. The text below is selected: copy it with the keyboard.",
  savedTo: "Saved to",

  shortcuts: "Keyboard shortcuts",
  keys: {
    move: "Move through the map",
    fold: "Fold, unfold, go out or in",
    ends: "First or last node",
    toggle: "Unfold a claim, or go to a quote’s turn",
    more: "Show what a +N left out",
    fallen: "Show a topic’s dropped claims",
    mark: "Pin or hide the claim",
    zoom: "Zoom in, zoom out, fit",
    clear: "Clear the selection",
    help: "This list",
  },
};

export type Messages = typeof en;
