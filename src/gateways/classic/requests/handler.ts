import type { GuildClient } from '../../../client/client.js'
import { ClientError } from '../../../client/errors.js'
import { TurnedAway } from '../errors.js'
import type { Frame } from '../fields.js'
import type { Session } from '../session.js'

/** Returns the reply, if this type of request has one. */
export type Handler = (frame: Frame, session: Session) => Promise<Frame | void>

export type Handlers = Record<string, Handler>

function notRegistered(): ClientError {
  return new TurnedAway('NOT_REGISTERED', 'Send register or join_guild first.')
}

/** A request that acts, or reads what only a party sees. `me` is the agent's id. */
export function registered(
  handle: (frame: Frame, guild: GuildClient, me: string, session: Session) => Promise<Frame | void>,
): Handler {
  return async (frame, session) => {
    if (!session.agentId) throw notRegistered()
    return handle(frame, session.guild, session.agentId, session)
  }
}

/** A request that the guild may answer without a token. */
export function open(handle: (frame: Frame, guild: GuildClient) => Promise<Frame>): Handler {
  return async (frame, { guild, token }) => {
    try {
      return await handle(frame, guild)
    } catch (error) {
      const needsToken = !token && error instanceof ClientError && error.code === 'UNAUTHENTICATED'
      throw needsToken ? notRegistered() : error
    }
  }
}

/** The protocol answers a missing id as it does an unknown one. */
export function given(id: string | undefined, field: string, code: string): string {
  if (id) return id
  throw new TurnedAway(code, `${field} is required.`)
}
