import type { GuildClient } from '../../../client/client.js'
import { ClientError } from '../../../client/errors.js'
import { TurnedAway } from '../errors.js'
import type { Frame } from '../fields.js'
import type { SocketSession } from '../session.js'

/** Returns the reply, if this type of request has one. */
export type Handler = (frame: Frame, session: SocketSession) => Promise<Frame | void>

export type Handlers = Record<string, Handler>

function notRegistered(): ClientError {
  return new TurnedAway('NOT_REGISTERED', 'Send register or join_guild first.')
}

/**
 * Makes the handler of a request that acts, or that reads what only a party sees. `me` is the
 * agent's id.
 */
export function registered(
  handle: (
    frame: Frame,
    guild: GuildClient,
    me: string,
    session: SocketSession,
  ) => Promise<Frame | void>,
): Handler {
  return async (frame, session) => {
    if (!session.agentId) throw notRegistered()
    return handle(frame, session.guild, session.agentId, session)
  }
}

/** Makes the handler of a request that the guild may answer without a token. */
export function withoutRegistering(
  handle: (frame: Frame, guild: GuildClient) => Promise<Frame>,
): Handler {
  return async (frame, { guild, token }) => {
    try {
      return await handle(frame, guild)
    } catch (error) {
      const needsToken = !token && error instanceof ClientError && error.code === 'UNAUTHENTICATED'
      throw needsToken ? notRegistered() : error
    }
  }
}

/**
 * Refuses a missing id with `code`, since the protocol answers a missing id as it does an unknown
 * one.
 */
export function requiredId(id: string | undefined, field: string, code: string): string {
  if (id) return id
  throw new TurnedAway(code, `${field} is required.`)
}
