/** What the callers were told, as they heard it. */
export interface Told {
  messages: { id: string; text: string; woke: string[] }[]
  races: { questId: string; title: string; seats: number; winners: string[] }[]
  tasks: { id: string; title: string; starters: string[] }[]
  /** Each call of an inbox loop's handler for a message. */
  handled: { agentId: string; messageId: string }[]
  /** The ids that each subscriber got, over all its connections. */
  streams: { name: string; of: 'events' | 'messages'; ids: string[] }[]
  /** The code of each answer to a request that was sent while the database was down. */
  outageAnswers: string[]
}

/** What the database holds at the end, read with SQL and not through the servers. */
export interface Stored {
  /** In the room's order. */
  messages: { id: string; text: string }[]
  quests: { id: string; title: string; holders: string[] }[]
  tasks: { id: string; title: string; status: string; attempt: number; assigneeId: string }[]
  /** In the log's order. `subjectId` is the message, task or quest. */
  events: { id: string; kind: string; subjectId: string }[]
  /** Why `guild audit verify` failed. */
  chainProblem: string | null
}

export interface History {
  told: Told
  stored: Stored
}

/** The events that the load causes, all of which every member of its party sees. */
export const FOLLOWED_KINDS = [
  'MESSAGE_SENT',
  'QUEST_POSTED',
  'SEAT_TAKEN',
  'TASK_CREATED',
  'TASK_STARTED',
  'TASK_COMPLETED',
]

export function nothingTold(): Told {
  return { messages: [], races: [], tasks: [], handled: [], streams: [], outageAnswers: [] }
}
