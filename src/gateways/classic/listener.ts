import type { GuildClient } from '../../client/client.js'
import type { Frame } from './fields.js'

/** The socket of one agent, as its pushes see it. */
export interface Listener {
  guild: GuildClient
  /** The agent's id. */
  me: string
  openedAt: Date
  send: (frame: Frame) => Promise<void>
  /** Says that a message of someone else's, from this room, is being pushed. */
  noteHeard: (roomId: string) => void
  /** Aborted when the socket closes. */
  signal: AbortSignal
}
