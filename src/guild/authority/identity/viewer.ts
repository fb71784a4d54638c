import type { Sql } from '../../../platform/database/client.js'
import type { ActorStatus, Credential } from '../../../platform/database/models.js'
import { manyRows, plainValue, readRows } from '../../../platform/database/rows.js'
import type { Caller, Session, Viewer } from '../../kernel/caller.js'
import { credentialRow, delegationRow, inspectionRow } from '../../kernel/tables.js'
import { statusAt } from '../delegations/status.js'
import { ACTOR, rootOf } from './actors.js'

const STANDING_DELEGATIONS = manyRows(
  delegationRow('delegation', {
    memberStatus: plainValue<ActorStatus>(
      '(SELECT status FROM actors WHERE id = delegation.member_id)',
    ),
  }),
  `FROM delegations AS delegation WHERE delegation.status IN ('ACTIVE', 'PAUSED')
    AND agent_id = coalesce((SELECT root_id FROM workers WHERE id = actor.id), actor.id)`,
)

/**
 * In SQL, whether a credential may be used for a member. One that somebody obtained for an agent
 * serves only them, and those who have agreed to it.
 */
export function carries(credential: string, memberId: string): string {
  return `(${credential}.issued_by_id IS NULL
    OR ${memberId} = ANY (${credential}.issued_by_id || ${credential}.agreed_by_ids))`
}

/** The members whose delegations the caller's token does not carry. */
export function withheldMemberIds(caller: Pick<Caller, 'withheld'>): string[] {
  return caller.withheld.map((delegation) => delegation.memberId)
}

const HOLDER = credentialRow('credential', {
  actor: ACTOR,
  ofRoot: STANDING_DELEGATIONS,
  withheld: plainValue<Caller['withheld']>(`(
    SELECT coalesce(json_agg(json_build_object('id', id, 'memberId', member_id) ORDER BY id), '[]')
    FROM delegations WHERE credential.issued_by_id IS NOT NULL
      AND agent_id = actor.id AND NOT ${carries('credential', 'member_id')}
  )`),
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

  const { actor, ofRoot, withheld, inspections, ...credential } = found
  const { worker } = actor
  const delegations = ofRoot.filter((each) => !worker || worker.delegationIds.includes(each.id))
  const standing = delegations.filter((each) => statusAt(each, now) !== 'EXPIRED')
  if (worker && (worker.expiresAt <= now || standing.length < worker.delegationIds.length))
    return null

  const usable = standing
    .filter((each) => each.status === 'ACTIVE' && each.memberStatus !== 'SUSPENDED')
    .filter((each) => !withheld.some(({ id }) => id === each.id))
  const caller: Caller = {
    ...actor,
    isModerator: actor.member?.role === 'MODERATOR',
    rootId: rootOf(actor),
    delegations,
    actsFor: usable.map((each) => each.memberId),
    withheld,
    inspecting: inspections.map((each) => each.subjectId),
    passportScopes: credential.passportScopes,
  }
  return {
    credential,
    suspended: actor.status === 'SUSPENDED',
    actor: credential.kind === 'OBSERVER' ? null : caller,
  }
}

/** The expiry alone would let in an act that read the clock just before a sign-out. */
export function isCurrent({ expiresAt, signedOutAt }: Credential, now: Date): boolean {
  return expiresAt > now && !signedOutAt
}

/** Null once the token no longer works. */
export async function readViewer(sql: Sql, session: Session, now: Date): Promise<Viewer | null> {
  const viewer = await readHolder(sql, session.credentialId, now)
  if (!viewer) return null
  const { actorId, keyId, secretHash } = viewer.credential
  const isItsToken =
    actorId === session.actorId && keyId === session.keyId && secretHash === session.secretHash
  return isItsToken && isCurrent(viewer.credential, now) ? viewer : null
}
