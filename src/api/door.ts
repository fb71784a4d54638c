import type { IncomingMessage } from 'node:http'
import { GraphQLError } from 'graphql'
import { RateLimiterMemory, RateLimiterRes } from 'rate-limiter-flexible'
import type { Guild } from '../guild/core/guild.js'
import { Unauthenticated } from '../guild/core/refusal.js'
import { Context } from '../guild/graphql/context.js'
import { tokenEnded } from '../guild/identity/admit-caller.js'
import { signIn } from '../guild/identity/credential-rotate.js'
import { makeTokenVerifier } from '../guild/identity/tokens.js'
import type { Session } from '../guild/identity/viewer.js'
import type { Settings } from '../platform/settings.js'
import { admissionOf, guildUrl } from './addresses.js'

/** What every operation passes through, on either transport. */
export interface Door {
  /** Reads an Authorization value. Null if there is none; a bad one is refused, never ignored. */
  identify(authorization: unknown): Promise<Session | null>
  /** Counts an operation against the rate limit, and reads its caller's rights. */
  admit(session: Session | null, request: IncomingMessage): Promise<Context>
}

function rateLimited(perMinute: number, { msBeforeNext }: RateLimiterRes): GraphQLError {
  const retryAfterSeconds = Math.ceil(msBeforeNext / 1000)
  const headers = new Map([['retry-after', String(retryAfterSeconds)]])
  return new GraphQLError(
    `More than ${perMinute} operations in a minute. Try again in ${retryAfterSeconds} s.`,
    { extensions: { code: 'RATE_LIMITED', retryAfterSeconds, http: { status: 429, headers } } },
  )
}

/** An agent's workers share one allowance, so that spawning more of them buys nothing. */
function allowanceOf({ actorId, rootId, credentialId }: Session): string {
  return actorId === rootId ? credentialId : rootId
}

export function makeDoor(guild: Guild, settings: Settings): Door {
  const verifyToken = makeTokenVerifier(guild)
  const perMinute = settings.GUILD_RATE_LIMIT
  const limiter = new RateLimiterMemory({ points: perMinute, duration: 60 })

  async function count(key: string): Promise<void> {
    if (perMinute === 0) return
    try {
      await limiter.consume(key)
    } catch (error) {
      throw error instanceof RateLimiterRes ? rateLimited(perMinute, error) : error
    }
  }

  return {
    async identify(authorization) {
      if (authorization === undefined || authorization === null || authorization === '') return null
      const token =
        typeof authorization === 'string' && /^\s*bearer\s+(\S+)\s*$/i.exec(authorization)?.[1]
      if (!token) throw new Unauthenticated('Authorization must be "Bearer <token>".')
      return verifyToken(token)
    },

    async admit(session, request) {
      await count(session ? allowanceOf(session) : (request.socket.remoteAddress ?? ''))
      const viewer = session && (await signIn(guild, session))
      if (session && !viewer) throw tokenEnded()
      const admission = admissionOf(settings, request)
      return new Context(guild, { session, viewer, admission, url: guildUrl(settings, request) })
    },
  }
}
