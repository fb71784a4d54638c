/** Something that a wake-up had no room for. */
export interface LeftOut {
  what: string
  /** The query that reads it. */
  query:
    | 'approval'
    | 'context'
    | 'delegation'
    | 'helpRequest'
    | 'message'
    | 'party'
    | 'proposal'
    | 'quest'
    | 'relay'
    | 'task'
    | 'tasks'
  /** That query's `id`, or the `roomId` of `context`, or the `partyId` of `tasks`. */
  id: string
  /** For `context`, if the messages are not all unread. */
  after?: string
  /** The command or tool that does so, at a door that has them. */
  readWith?: string
}
