import type { CanvasError, Failure } from "../../protocol/base/errors.ts";
import { LIMITS } from "../../protocol/base/limits.ts";
import type { ClaimStatus } from "../../protocol/base/vocabulary.ts";
import type { NewsKind } from "../../protocol/graph/news.ts";
import { WORDS } from "../../protocol/graph/words.ts";
import type { Obstacle, RecordChange } from "../../protocol/wire/records.ts";
import type { ErasedPlace, GateChange, LeftOut } from "../../protocol/wire/sharing.ts";

export const figure = (count: number): string => count.toLocaleString("en");
export const present = (parts: (string | 0)[]): string[] => parts.filter((part) => part !== 0);
const counted = (count: number, one: string, many = `${one}s`): string =>
  `${figure(count)} ${count === 1 ? one : many}`;

export const en = {
  takenUp: "Accepted",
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
  cancel: "Cancel",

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
  moreClaims: (count: number): string => counted(count, "more claim"),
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

  searchLibrary: "Search all canvases",
  noResult: "No match.",
  noCompleteMatch: "No result has every word. These are the closest.",
  matchesShown: (shown: number, all: number): string =>
    shown < all ? `The best ${shown} of ${figure(all)} matches` : counted(all, "match", "matches"),
  titleAndOverview: "Title and overview",
  yourClaim: "Your claim",
  notPicked: "Not picked",

  searchResult: {
    now: (successor: string): string => `Now: ${successor}`,
    leftOut: "Left out of the project",
  },

  notMapped: "Not mapped yet",
  mappedOf: (mapped: number, all: number): string =>
    `${figure(mapped)} of ${counted(all, "earlier turn")} mapped`,
  toGoOn: (canvasId: string): string =>
    `To go on, say in a chat in this workspace: “Open the Vibe Canvas ${canvasId}. Map the earlier turns.”`,
  nothingMapped: {
    title: "These turns are not mapped yet",
    advice: "You can read them already. The map grows as the assistant works through them.",
  },

  erasing: {
    turn: (number: number): string => `Erase turn ${number}`,
    text: "Erase this text",
    turnTitle: (number: number): string => `Erase turn ${number} for good?`,
    textTitle: "Erase this text for good?",
    credentialTitle: "Erase this turn’s keys for good?",
    inLongerWords: (count: number): string =>
      `It stays inside longer words or numbers: ${counted(count, "place")}`,
    counting: "Counting the places…",
    turnPlaces: (count: number): string =>
      `This erases the message, its reply and what was mapped from it: ${counted(count, "place")} in this canvas.`,
    textPlaces: (count: number): string =>
      `This erases it wherever it stands: ${counted(count, "place")} in this canvas.`,
    files: (count: number): string =>
      `${counted(count, "backup or saved export", "backups or saved exports")} will be deleted:`,
    goes: "What goes",
    more: (count: number): string => `And ${counted(count, "more place")}.`,
    placeCount: (count: number): string => counted(count, "place"),
    kinds: {
      message: "Your message",
      reply: "Reply",
      wrapper: "Context from the host",
      wording: "Claim",
      owner: "Owner",
      date: "Due date",
      name: "Title or topic",
      remark: "Overview or summary",
      id: "Id",
    } satisfies Record<ErasedPlace["kind"], string>,
    remaining: (words: string[]): string => `Some of its words stay elsewhere: ${words.join(", ")}`,
    alsoWord: (word: string): string => `Erase “${word}” too`,
    alsoElsewhere: (canvases: number, records: number): string =>
      `Erase it in ${present([
        canvases && counted(canvases, "other canvas", "other canvases"),
        records && "the decision records",
      ]).join(" and ")} too`,
    staysInRecords: "It stays in these decision records, until they are updated:",
    history: "Git’s history may still hold it.",
    unnamedCanvases: (count: number): string =>
      `It stays in ${counted(count, "other canvas", "other canvases")}. Open this page by its whole link to see which.`,
    otherFiles: "It stays in these files, which this canvas did not save:",
    hasChanged: "The canvas has changed, so nothing was erased. This is what would go now.",
    holdsCredential: "This looks like it holds a key or password.",
    credential: "Erase key",
    final: "It cannot be undone.",
    elsewhere: "The host’s own transcript and copies made elsewhere still hold it.",
    tooShort: `That text is too short or too common to erase everywhere. Select at least ${LIMITS.shortestErasure} letters or digits, with the words around a common one, or erase the whole turn.`,
    confirm: "Erase",
    erased: "Erased",
    mark: "Erased text",
  },

  sharing: {
    format: "Format",
    preview: "Preview",
    loading: "Preparing the preview…",
    picture: "The map, as it will be exported",
    actualSize: "Actual size",
    more: (count: number): string =>
      `The preview stops here. The export has ${counted(count, "more character")}.`,
    htmlHolds: "The file holds the viewer, and this:",
    leftOut({ turns, hiddenClaims, replies }: LeftOut): string {
      const parts = present([
        turns && `${counted(turns, "turn")} not picked`,
        hiddenClaims && `${counted(hiddenClaims, "claim")} you hid`,
        replies && `${counted(replies, "reply", "replies")} (only quoted proposals are shared)`,
      ]);
      return parts.length > 0 ? `Left out: ${parts.join(", ")}.` : "No turn or claim is left out.";
    },
    masked: "What looks like a key, token or password is masked.",
    changes: (count: number): string => `Changed for sharing (${figure(count)})`,
    kinds: {
      title: "Title",
      overview: "Overview",
      topic: "Topic",
      claim: "Claim",
      owner: "Owner",
      earlierWording: "Earlier wording",
      proposal: "From the reply",
      turn: "Your message",
    } satisfies Record<GateChange["kind"], string>,
    causes: {
      retelling: "retells what you took out",
      hidden: "a hidden claim quotes it",
      credential: "masked",
    } satisfies Record<GateChange["cause"], string>,
    jsonWarning:
      "JSON leaves nothing out: it holds un-picked turns, hidden claims, keys and every reply. Read it before you share it.",
    isPresent: "You are replaying the past. The export is the canvas as it is now.",
    saveHint: "Save writes the file into the workspace.",
    downloading: "Handed to the browser. If no file arrives, use Save.",
    failed: {
      preview: "No preview.",
      copy: "Not copied.",
      download: "The download failed.",
      save: "Not saved.",
    },
  },
  unreachable: "The server did not answer.",

  place: {
    waiting: (count: number): string => counted(count, "change waits", "changes wait"),
    toStand: "Back to the top for what changed",
    sharedSpan: (count: number): string =>
      `Show on the map. ${count} claims quote this: each visit takes the next.`,
    missing: "The place in this link is not on the canvas. It may be un-picked or erased.",
    viewKeys: "Go to the map, structure or turns, where you left it",
    backKey: "Back to the map node that you came from",
  },

  way: {
    topics: "Topics",
    topicCount: (count: number): string => counted(count, "topic"),
    claimCount: (count: number): string => counted(count, "claim"),
    inView: "In view",
    position: "Position in the map",
    restsOn: "Rests on",
    restsOnIt: "Basis for",
    keys: { topics: "List the topics", nextTopic: "Previous or next topic" },
  },

  mend: {
    outdated: "That claim has changed meanwhile, so nothing was done. Here it is as it stands.",
    done: "Mark done",
    choose: "Choose",
    unchoose: "Un-choose",
    chooseOnly: "Choose only this",
    unchooseAll: "Un-choose all",
    make: { rule: "Make it a project rule", constraint: "Make it a constraint" },
    reject: "Reject",
    park: "Park",
    drop: "Drop",
    reopen: "Reopen",
    more: "More",
    menu: "Mend",
    topicMenu: (title: string): string => `Mend the topic ${title}`,
    setType: "Change type",
    move: "Move to topic",
    merge: "Merge into",
    likely: "Likely",
    byTopic: "By topic",
    split: "Split off",
    word: "Use a quote as its wording",
    detach: "Detach a quote",
    unlink: "Remove a link",
    back: "Back",
    dropOnTopic: "Drop it on another topic",
    undo: "Undo",
    undoing: (mend: string): string => `Undo: ${mend}`,
    undone: "Undone",
    mark: "Mended by you",
    refused: (error: CanvasError): string => error.message,
    made: {
      done: "Marked done",
      retracted: "Dropped",
      active: "Reopened",
      rejected: "Rejected",
      parked: "Parked",
      chosen: "Chosen",
      linked: "Linked",
      type: "Type changed",
      moved: "Moved",
      merged: "Merged",
      split: "Split off",
      worded: "Reworded",
      detached: "Quote detached",
      unlinked: "Link removed",
    },
    keys: {
      first: "Tick, choose, drop or reopen the claim",
      menu: "Mend the claim or topic",
      undo: "Undo your last change",
    },
  },

  news: {
    title: "Since last time",
    kinds: {
      decided: "Decided",
      reversed: "Reversed or corrected",
      answered: "Answered",
      done: "Done",
      new: "New",
    },
    count: (kind: NewsKind, count: number): string => `${count} ${kind}`,
    more: (count: number): string => `${count} more`,
    lastHere: (moment: string): string => `You were last here on ${moment}.`,
    dismiss: "Dismiss the changes",
  },

  elsewhere: {
    settled: "Settled in other canvases",
    changed: "Changes to other canvases",
    open: (title: string): string => `Go to this place in “${title}”`,
    ruledOut: "You ruled this out",
    /** What another canvas did to a claim, where no claim of its own did it. */
    became: {
      active: "Reopened in another canvas",
      restored: "Restored in another canvas",
      superseded: "Replaced in another canvas",
      retracted: "Dropped in another canvas",
      answered: "Answered in another canvas",
      done: "Done in another canvas",
      rejected: "Rejected in another canvas",
      parked: "Parked in another canvas",
    } satisfies Record<ClaimStatus | "restored", string>,
    /** What a turn did to another canvas's claim. */
    made: {
      active: "Reopened",
      restored: "Restored",
      superseded: "Replaced",
      retracted: "Dropped",
      answered: "Answered",
      done: "Marked done",
      rejected: "Rejected",
      parked: "Parked",
    } satisfies Record<ClaimStatus | "restored", string>,
  },

  projectPage: {
    title: "Project",
    sections: { holds: "What holds", timeline: "Timeline", canvases: "Canvases" },
    sectionsLabel: "Sections",
    lists: {
      rules: "Rules",
      decisions: "Decisions",
      questions: "Open questions",
      tasks: "Tasks to do",
      ruledOut: "Ruled out",
    },
    nothingHolds:
      "No rule, decision, open question or task yet. They gather here from every canvas.",
    nothingDecided: "Decisions and their reversals will show here.",
    showMore: (step: number, rest: number): string => `Show ${step} more of ${rest}`,
    question: "Question",
    reversed: "Reversed later",
    withoutWords: "On the page",
    noQuote: "No words of yours are quoted for it.",
    openInCanvas: "Open in its canvas",
    leaveOut: "Leave out",
    leaveOutHint: "What this canvas says stops counting in the project. Nothing is deleted.",
    takeBack: "Take back in",
    leftOut: "Left out",
    thisIsLeftOut: "This canvas is left out of the project.",
    takenBack: "Taken back in",
    nothingNoted: (count: number): string =>
      `${counted(count, "canvas", "canvases")} in which nothing was noted`,
    unreadable: (count: number): string =>
      count === 1
        ? "1 file cannot be read, and what it holds is missing here"
        : `${count} files cannot be read, and what they hold is missing here`,
  },

  projectSwitch: {
    title: "Tell every new task",
    on: "On: each new task here is recorded, and told what holds.",
    off: "Turn it on to record each new task here, and tell it what holds.",
    cost: (atStart: number, eachMessage: number): string =>
      `It costs about ${figure(atStart)} tokens a task, and ${eachMessage} a message.`,
    told: "What a new task is told",
    needsHooks: "It also gets its own link. Codex needs trusted hooks for this.",
    hooksOff: (host: string): string =>
      `${host} is not running this plugin’s hooks, so its new tasks get nothing. ${host === "Codex" ? "Trust them under /hooks in Codex, or run" : "Run"} “vibe-canvas doctor”.`,
  },

  pastChats: {
    title: "Past conversations",
    offered: (hosts: [name: string, count: number][]): string =>
      `${hosts.map(([name, count]) => `${count} from ${name}`).join(" and ")}, not yet in this project`,
    bringIn: (count: number): string => (count === 1 ? "Bring it in" : "Bring them in"),
    list: "Titles and dates",
    importing: (done: number, total: number): string =>
      total > 0 ? `Bringing them in: ${done} of ${counted(total, "file")}` : "Bringing them in…",
    unmapped: (turns: number, conversations: number): string =>
      `${counted(turns, "turn")} in ${counted(conversations, "conversation")} ${turns === 1 ? "awaits" : "await"} mapping.`,
    say: "Say in a chat in this workspace:",
    sentence: "Map this project's conversations with Vibe Canvas.",
    skipped: (count: number): string => `${counted(count, "problem")} while reading them`,
    failed: "Not all were brought in.",
    unread: "They could not be looked for.",
  },

  records: {
    title: "Decision records",
    current: (records: number, rules: number): string =>
      ["Up to date", records && counted(records, "record"), rules && counted(rules, "rule")]
        .filter(Boolean)
        .join(" · "),
    unwritten: "Not in the repository yet",
    outdated: (files: number): string => `${counted(files, "file")} out of date`,
    checking: "Checking…",
    unknown: "Could not be checked",
    preview: "Preview",
    write: (files: number): string => `Write ${counted(files, "file")}`,
    into: "In",
    noCommit: "Nothing is committed.",
    kinds: {
      added: "New",
      updated: "Changed",
      superseded: "Superseded",
      deprecated: "Deprecated",
      withdrawn: "Withdrawn",
    } satisfies Record<RecordChange["kind"], string>,
    was: (name: string): string => `Was ${name}`,
    onlyComments: "Only our comments change, which a reader does not see.",
    keepsEdits: "What was edited by hand is kept, below the marked part.",
    stranded: (name: string): string =>
      `${name} may still quote what leaves. Its canvas is not here, so edit it by hand.`,
    history: "Git’s history may still hold what leaves these files.",
    hasChanged: "Something has changed, so nothing was written. This is what would be written now.",
    obstacles: {
      notAFile: "is a link or a folder, and is left as it is.",
      notUtf8: "is not UTF-8, and is left as it is.",
      markers: "has a merge conflict or has lost one of our comments, and is left as it is.",
    } satisfies Record<Obstacle, string>,
  },

  // Last, so that the type checker refuses a key which the exports' words have too.
  ...WORDS.en,
};
