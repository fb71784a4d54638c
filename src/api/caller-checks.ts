import type { IncomingMessage } from 'node:http'
import type { WebSocket } from 'ws'
import { tokenEnded } from '../guild/authority/identity/admit-caller.js'
import { signIn } from '../guild/authority/identity/credential-rotate.js'
import { makeTokenVerifier } from '../guild/authority/identity/tokens.js'
import type { PresenceTracker } from '../guild/authority/presence/tracker.js'
import type { Session } from '../guild/kernel/caller.js'
import { Context } from '../guild/kernel/graphql/context.js'
import type { Guild } from '../guild/kernel/guild.js'
import { Unauthenticated } from '../guild/kernel/refusal.js'
import { InFlight } from '../platform/in-flight.js'
import type { Settings } from '../platform/settings.js'
import { admissionOf, guildUrl } from './addresses.js'
import { callerAddresses } from './caller-address.js'
import { ConcurrencyLimits } from './concurrency-limits.js'
import { HangUps } from './hang-ups.js'
import { type Allowance, callerKeys, makeAllowances } from './rate-limit.js'
import { makeSocketWatch } from './socket-watch.js'

export type AdmittedContext = Context & {
  allowance: Allowance
  /** When the operation was admitted, by `performance.now()`. */
  admittedAt: number
}

/** The checks that every operation passes, whether it comes over HTTP, a socket or a gateway. */
export interface CallerChecks {
  /**
   * Verifies an Authorization value, and returns null if there is none. A bad one is refused, never
   * ignored, and counts against the rate limit of its address.
   */
  identify(authorization: unknown, request: IncomingMessage): Promise<Session | null>
  /** Counts the opening of a socket against the rate limit. */
  countHandshake(session: Session | null, request: IncomingMessage): Promise<void>
  /**
   * Counts the socket's actor as present, and closes the socket when its token ends. Returns false
   * if it is closed already.
   */
  attend(socket: WebSocket, session: Session): Promise<boolean>
  /** Counts an operation against the rate limit, and reads its caller's rights. */
  admit(session: Session | null, request: IncomingMessage): Promise<AdmittedContext>
  /** Records, for presence, that the caller of an HTTP request has just been seen. */
  noteSighting(context: Context): Promise<void>
  /** The operations that are running, whether or not their callers still wait. */
  operations: InFlight
  hangUps: HangUps
  concurrency: ConcurrencyLimits
}

export function makeCallerChecks(
  guild: Guild,
  settings: Settings,
  presence: PresenceTracker,
): CallerChecks {
  const hangUps = new HangUps()
  const keyOf = callerKeys(callerAddresses(settings.GUILD_TRUSTED_PROXIES, guild.logger))
  const concurrency = new ConcurrencyLimits({ enforced: settings.GUILD_RATE_LIMIT > 0, keyOf })
  const verifyToken = makeTokenVerifier(guild)
  const watchSocket = makeSocketWatch(guild)
  const allowanceOf = makeAllowances(guild, settings.GUILD_RATE_LIMIT, keyOf)

  /** A worker draws on its siblings' allowance only once its token is known to work. */
  function ownAllowance(session: Session | null, request: IncomingMessage): Allowance {
    return allowanceOf(session && { ...session, rootId: session.actorId }, request)
  }

  async function readSession(authorization: unknown): Promise<Session | null> {
    if (authorization === undefined || authorization === null || authorization === '') return null
    const token =
      typeof authorization === 'string' && /^\s*bearer\s+(\S+)\s*$/i.exec(authorization)?.[1]
    if (!token) throw new Unauthenticated('Authorization must be "Bearer <token>".')
    return verifyToken(token)
  }

  return {
    operations: new InFlight(),
    hangUps,
    concurrency,

    async identify(authorization, request) {
      try {
        return await readSession(authorization)
      } catch (error) {
        if (error instanceof Unauthenticated) await allowanceOf(null, request).count()
        throw error
      }
    },

    async noteSighting({ me, viewer }) {
      if (me && !viewer?.suspended) await presence.noteSighting(me.id)
    },

    countHandshake: (session, request) => ownAllowance(session, request).count(),

    async attend(socket, session) {
      const viewer = await watchSocket(socket, session)
      if (viewer?.actor) {
        const closed = new Promise((resolve) => socket.once('close', resolve))
        await presence.connected(viewer.actor.id, closed)
      }
      return viewer !== null
    },

    async admit(session, request) {
      const admittedAt = performance.now()
      const allowance = allowanceOf(session, request)
      await ownAllowance(session, request).count()
      const viewer = session && (await signIn(guild, session))
      if (session && !viewer) throw tokenEnded()
      if (viewer?.actor?.worker) await allowance.count()
      const admission = admissionOf(settings, request)
      const hungUp = (): AbortSignal => hangUps.signalOf(request.socket)
      const inTurn = concurrency.turnsOf(session, request)
      const visit = { session, viewer, admission, url: guildUrl(settings, request), hungUp, inTurn }
      return Object.assign(new Context(guild, visit), { allowance, admittedAt })
    },
  }
}
