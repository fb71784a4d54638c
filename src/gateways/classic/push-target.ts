import type { GuildClient } from '../../client/client.js'
import type { Frame } from './fields.js'

/** The socket of one agent, as its pushes see it. */
export interface PushTarget {
  guild: GuildClient
  /** The agent's id. */
  me: string
  openedAt: Date
  send: (frame: Frame) => Promise<void>
  /** Records that someone else's message from this room is being pushed. */
  noteHeard: (roomId: string) => void
  /** It is aborted when the socket closes. */
  signal: AbortSignal
}
