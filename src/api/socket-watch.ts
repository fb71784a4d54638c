import { CloseCode } from 'graphql-ws'
import type { WebSocket } from 'ws'
import { signIn } from '../guild/authority/identity/credential-rotate.js'
import type { Session, Viewer } from '../guild/kernel/caller.js'
import type { ActivityKind } from '../guild/kernel/event-kinds.js'
import type { Guild } from '../guild/kernel/guild.js'
import { DAY } from '../platform/clock.js'
import type { Event } from '../platform/database/models.js'

/** After one of these, the tokens of the event's target may have stopped working, or may stop sooner. */
const MAY_END_ACCESS: readonly string[] = [
  'CREDENTIAL_ISSUED',
  'CREDENTIAL_REPLACED',
  'CREDENTIAL_REVOKED',
  'CREDENTIAL_SIGNED_OUT',
  'ACTOR_SUSPENDED',
  'WORKER_ENDED',
] satisfies ActivityKind[]

/** The id of the actor, or of the run, whose tokens an event may have ended. */
function whoseTokensMayEnd({ kind, targetId, data }: Event): string | null {
  if (kind === 'RUN_ENDED') return (data as { runId: string }).runId
  return MAY_END_ACCESS.includes(kind) ? targetId : null
}

/** A longer wait is split into days, because setTimeout overflows at 25 days. */
const LONGEST_TIMER = DAY

export type WatchSocket = (socket: WebSocket, session: Session) => Promise<Viewer | null>

/**
 * Closes one socket when its token ends. It keeps no viewer in memory, since a server holds
 * thousands of sockets.
 */
class Watch {
  readonly #guild: Guild
  readonly #socket: WebSocket
  readonly #session: Session
  #timer: NodeJS.Timeout | undefined
  #checking = false
  #again = false

  constructor(guild: Guild, socket: WebSocket, session: Session) {
    this.#guild = guild
    this.#socket = socket
    this.#session = session
  }

  async check(): Promise<Viewer | null> {
    this.#checking = true
    try {
      return await this.#closeIfEnded()
    } finally {
      this.#checking = false
      if (this.#again) this.checkSoon()
    }
  }

  checkSoon(): void {
    this.#again = this.#checking
    // A token that cannot be checked is not trusted. 1013 tells the client to come back.
    if (!this.#again) this.check().catch(() => this.#socket.close(1013, 'Try again later'))
  }

  stop(): void {
    clearTimeout(this.#timer)
  }

  async #closeIfEnded(): Promise<Viewer | null> {
    const socket = this.#socket
    const viewer = await signIn(this.#guild, this.#session)
    this.stop()
    if (!viewer) socket.close(CloseCode.Forbidden, 'The token has expired or was revoked')
    else if (viewer.suspended) socket.close(CloseCode.Forbidden, 'Suspended')
    if (!viewer || socket.readyState !== socket.OPEN) return null
    const remaining = viewer.credential.expiresAt.getTime() - this.#guild.clock().getTime()
    this.#timer = setTimeout(() => this.checkSoon(), Math.min(remaining, LONGEST_TIMER))
    return viewer
  }
}

/** Returns a function that says whose working token a socket has, and closes it when that ends. */
export function makeSocketWatch(guild: Guild): WatchSocket {
  const watchesById = new Map<string, Set<Watch>>()

  guild.log.onBatch((events) => {
    for (const event of events) {
      for (const watch of watchesById.get(whoseTokensMayEnd(event) ?? '') ?? []) watch.checkSoon()
    }
  })

  return async (socket, session) => {
    if (socket.readyState !== socket.OPEN) return null
    // Listening starts before the first check, so that no revocation can fall between the two.
    const watch = new Watch(guild, socket, session)
    socket.on('close', () => watch.stop())
    for (const id of [session.actorId, session.runId].filter((each) => each !== undefined)) {
      const watches = watchesById.get(id) ?? new Set()
      watchesById.set(id, watches.add(watch))
      socket.on('close', () => {
        watches.delete(watch)
        if (watches.size === 0) watchesById.delete(id)
      })
    }
    return watch.check()
  }
}
