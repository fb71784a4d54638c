import type { Sql } from '../../platform/database/client.js'
import type { ActorStatus, Credential, Delegation } from '../../platform/database/models.js'
import { manyRows, plainValue, readRows } from '../../platform/database/rows.js'
import { credentialRow, delegationRow, inspectionRow } from '../../platform/database/tables.js'
import { statusAt } from '../delegations/status.js'
import { ACTOR, type ActorRow, rootOf } from './actors.js'

/** What a verified token says. It holds no rights: those are read each time they are used. */
export interface Session {
  actorId: string
  rootId: string
  credentialId: string
  keyId: string
  /** The token of a guest from a peer. */
  isGuest?: boolean
  /** Set by the chat bridge alone: the chat's message that it is passing on. */
  chatMessageId?: string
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
  /** A guest that is a bot in its chat. */
  isChatBot?: boolean
  /** For a guest from a peer, what the passport behind its token carried. */
  passportScopes?: Credential['passportScopes']
}

/** A member, or a guest who is no bot. */
export function isPerson(caller: Caller): boolean {
  return !caller.agent && !caller.isChatBot
}

export interface Viewer {
  credential: Credential
  suspended: boolean
  /** Null for an observer. */
  actor: Caller | null
}

const STANDING_DELEGATIONS = manyRows(
  delegationRow('delegation', {
    memberStatus: plainValue<ActorStatus>(
      '(SELECT status FROM actors WHERE id = delegation.member_id)',
    ),
  }),
  `FROM delegations AS delegation WHERE delegation.status IN ('ACTIVE', 'PAUSED')
    AND agent_id = coalesce((SELECT root_id FROM workers WHERE id = actor.id), actor.id)`,
)

const HOLDER = credentialRow('credential', {
  actor: ACTOR,
  ofRoot: STANDING_DELEGATIONS,
  inspections: manyRows(
    inspectionRow('inspection'),
    `FROM inspections AS inspection
    WHERE actor.kind = 'MEMBER' AND moderator_id = actor.id AND inspection.expires_at > moment`,
  ),
})

/** Whoever a credential was issued to, expired or not. Null once it or its worker has been ended. */
export async function readHolder(
  sql: Sql,
  credentialId: string,
  now: Date,
): Promise<Viewer | null> {
  const [found] = await readRows(sql, HOLDER)`/* readHolder */
    SELECT ${HOLDER.json}
    FROM credentials AS credential JOIN actors AS actor ON actor.id = credential.actor_id,
      CAST(${now} AS timestamptz) AS moment
    WHERE credential.id = ${credentialId}::uuid`
  if (!found || found.revokedAt) return null

  const { actor, ofRoot, inspections, ...credential } = found
  const { worker } = actor
  const delegations = ofRoot.filter((each) => !worker || worker.delegationIds.includes(each.id))
  const standing = delegations.filter((each) => statusAt(each, now) !== 'EXPIRED')
  if (worker && (worker.expiresAt <= now || standing.length < worker.delegationIds.length))
    return null

  const usable = standing.filter(
    (each) => each.status === 'ACTIVE' && each.memberStatus !== 'SUSPENDED',
  )
  const caller: Caller = {
    ...actor,
    isModerator: actor.member?.role === 'MODERATOR',
    rootId: rootOf(actor),
    delegations,
    actsFor: usable.map((each) => each.memberId),
    inspecting: inspections.map((each) => each.subjectId),
    passportScopes: credential.passportScopes,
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
