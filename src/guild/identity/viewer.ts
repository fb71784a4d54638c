import type { Sql } from '../../platform/database/client.js'
import type { Credential, Delegation } from '../../platform/database/models.js'
import { STANDING, statusAt } from '../delegations/status.js'
import type { ActorRow } from './actors.js'

/** What a verified token says. It holds no rights: those are read each time they are used. */
export interface Session {
  actorId: string
  credentialId: string
}

/** An actor, with its authority as it stood when it was read. */
export interface Caller extends ActorRow {
  isModerator: boolean
  /** The actor whose quests, seats and tasks it works on. */
  rootId: string
  /** Those that it holds and that have not been ended, paused ones included. */
  delegations: Delegation[]
  /** The members whom it may act for now. */
  actsFor: string[]
}

export interface Viewer {
  credential: Credential
  suspended: boolean
  /** Null for an observer. */
  actor: Caller | null
}

const withAuthority = {
  member: true,
  agent: {
    include: {
      delegations: {
        where: STANDING,
        include: { member: { select: { actor: { select: { status: true } } } } },
      },
    },
  },
} as const

/** Null once the credential has been revoked or has expired. */
export async function readViewer(sql: Sql, session: Session, now: Date): Promise<Viewer | null> {
  const found = await sql.credential.findUnique({
    where: { id: session.credentialId, actorId: session.actorId },
    include: { actor: { include: withAuthority } },
  })
  if (!found || found.revokedAt || found.expiresAt <= now) return null

  const { actor, ...credential } = found
  const delegations = actor.agent?.delegations ?? []
  const usable = delegations.filter(
    (each) => statusAt(each, now) === 'ACTIVE' && each.member.actor.status !== 'SUSPENDED',
  )
  const caller: Caller = {
    ...actor,
    isModerator: actor.member?.role === 'MODERATOR',
    rootId: actor.id,
    delegations,
    actsFor: usable.map((each) => each.memberId),
  }
  return {
    credential,
    suspended: actor.status === 'SUSPENDED',
    actor: credential.kind === 'OBSERVER' ? null : caller,
  }
}
