import { CloseCode } from 'graphql-ws'
import type { WebSocket } from 'ws'
import type { ActivityKind } from '../guild/core/event-kinds.js'
import type { Guild } from '../guild/core/guild.js'
import { signIn } from '../guild/identity/credential-rotate.js'
import type { Session, Viewer } from '../guild/identity/viewer.js'
import { DAY } from '../platform/clock.js'
import { coalesce } from '../platform/coalesce.js'

/** After one of these, the tokens of the event's target may have stopped working, or may stop sooner. */
const MAY_END_ACCESS: readonly string[] = [
  'CREDENTIAL_ISSUED',
  'CREDENTIAL_REPLACED',
  'CREDENTIAL_REVOKED',
  'ACTOR_SUSPENDED',
  'WORKER_ENDED',
] satisfies ActivityKind[]

/** setTimeout overflows at 25 days. */
const LONGEST_TIMER = DAY

export type WatchSocket = (socket: WebSocket, session: Session) => Promise<Viewer | null>

/** Returns a function that says whose working token a socket has, and closes it when that ends. */
export function makeSocketWatch(guild: Guild): WatchSocket {
  const checksByActor = new Map<string, Set<() => void>>()

  guild.log.onBatch((events) => {
    for (const { kind, targetId } of events) {
      if (!targetId || !MAY_END_ACCESS.includes(kind)) continue
      for (const check of checksByActor.get(targetId) ?? []) check()
    }
  })

  return async (socket, session) => {
    let timer: NodeJS.Timeout | undefined
    let viewer: Viewer | null = null

    const check = coalesce(async () => {
      viewer = await signIn(guild, session)
      clearTimeout(timer)
      if (!viewer) return socket.close(CloseCode.Forbidden, 'The token has expired or was revoked')
      if (viewer.suspended) return socket.close(CloseCode.Forbidden, 'Suspended')
      if (socket.readyState !== socket.OPEN) return
      const remaining = viewer.credential.expiresAt.getTime() - guild.clock().getTime()
      timer = setTimeout(checkOrClose, Math.min(remaining, LONGEST_TIMER))
    })
    // A token that cannot be checked is not trusted. 1013 tells the client to come back.
    const checkOrClose = (): void => void check().catch(() => socket.close(1013, 'Try again later'))

    if (socket.readyState !== socket.OPEN) return null
    // Listening starts before the first check, so that no revocation can fall between the two.
    const checks = checksByActor.get(session.actorId) ?? new Set()
    checksByActor.set(session.actorId, checks.add(checkOrClose))
    socket.once('close', () => {
      clearTimeout(timer)
      checks.delete(checkOrClose)
      if (checks.size === 0) checksByActor.delete(session.actorId)
    })
    await check()
    return socket.readyState === socket.OPEN ? viewer : null
  }
}
