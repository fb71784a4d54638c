import type { Sql } from '../../platform/database/client.js'
import type { Credential, Delegation } from '../../platform/database/models.js'
import { STANDING, statusAt } from '../delegations/status.js'
import { type ActorRow, rootOf } from './actors.js'

/** What a verified token says. It holds no rights: those are read each time they are used. */
export interface Session {
  actorId: string
  rootId: string
  credentialId: string
  keyId: string
}

/** An actor, with its authority as it stood when it was read. */
export interface Caller extends ActorRow {
  isModerator: boolean
  /** The actor whose quests, seats and tasks it works on: itself, or a worker's root agent. */
  rootId: string
  /** Those that it holds and that have not been ended, paused ones included. */
  delegations: Delegation[]
  /** The members whom it may act for now. */
  actsFor: string[]
  /** The parties and rooms that a moderator has opened for inspection. */
  inspecting: string[]
}

export interface Viewer {
  credential: Credential
  suspended: boolean
  /** Null for an observer. */
  actor: Caller | null
}

const withDelegations = {
  delegations: {
    where: STANDING,
    include: { member: { select: { actor: { select: { status: true } } } } },
  },
} as const

/** Whoever a credential was issued to, expired or not. Null once it or its worker has been ended. */
export async function readHolder(
  sql: Sql,
  credentialId: string,
  now: Date,
): Promise<Viewer | null> {
  const found = await sql.credential.findUnique({
    where: { id: credentialId },
    include: {
      actor: {
        include: {
          member: { include: { inspections: { where: { expiresAt: { gt: now } } } } },
          agent: { include: withDelegations },
          worker: { include: { root: { include: withDelegations } } },
        },
      },
    },
  })
  if (!found || found.revokedAt) return null

  const { actor, ...credential } = found
  const { worker } = actor
  const delegations = worker
    ? worker.root.delegations.filter((each) => worker.delegationIds.includes(each.id))
    : (actor.agent?.delegations ?? [])
  const standing = delegations.filter((each) => statusAt(each, now) !== 'EXPIRED')
  if (worker && (worker.expiresAt <= now || standing.length < worker.delegationIds.length))
    return null

  const usable = standing.filter(
    (each) => each.status === 'ACTIVE' && each.member.actor.status !== 'SUSPENDED',
  )
  const caller: Caller = {
    ...actor,
    isModerator: actor.member?.role === 'MODERATOR',
    rootId: rootOf(actor),
    delegations,
    actsFor: usable.map((each) => each.memberId),
    inspecting: actor.member?.inspections.map((each) => each.subjectId) ?? [],
  }
  return {
    credential,
    suspended: actor.status === 'SUSPENDED',
    actor: credential.kind === 'OBSERVER' ? null : caller,
  }
}

/** Null once the token no longer works. */
export async function readViewer(sql: Sql, session: Session, now: Date): Promise<Viewer | null> {
  const viewer = await readHolder(sql, session.credentialId, now)
  if (!viewer) return null
  // A retired key that leaks cannot forge tokens for the credentials issued after it.
  const { actorId, keyId, expiresAt } = viewer.credential
  return actorId === session.actorId && keyId === session.keyId && expiresAt > now ? viewer : null
}
