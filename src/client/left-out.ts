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
    | 'run'
    | 'task'
    | 'tasks'
  /** That query's `id`, or the `roomId` of `context`, or the `partyId` of `tasks`. */
  id: string
  /**
   * The cursor to pass to `context`, if some of the messages that were left out have been read
   * before.
   */
  after?: string
  /** The command or tool that reads it. Only the command line and MCP fill this in. */
  readWith?: string
}
