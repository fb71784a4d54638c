import type { Sql } from '../../../platform/database/client.js'
import { Prisma } from '../../../platform/database/models.js'
import {
  manyRows,
  objectOf,
  plainValue,
  readRows,
  rowOf,
  type Shape,
} from '../../../platform/database/rows.js'
import type { Caller, Session, Viewer } from '../../kernel/caller.js'
import { openDelegationsOf } from '../delegations/delegation-store.js'
import { isInForce, stands } from '../delegations/standing.js'
import { isAlive } from '../workers/alive.js'
import { ACTOR, rootOf } from './actors.js'
import { isLive, sqlCarries } from './credential-rules.js'
import type { TokensRun } from './run-tokens.js'
import { isRunLive, runOfToken } from './run-tokens.js'

const OPEN_DELEGATIONS = openDelegationsOf(
  'coalesce((SELECT root_id FROM workers WHERE id = actor.id), actor.id)',
)

/** The members whose delegations the caller's token does not carry. */
export function withheldMemberIds(caller: Pick<Caller, 'withheld'>): string[] {
  return caller.withheld.map((delegation) => delegation.memberId)
}

const HOLDER = rowOf('Credential', 'credential', {
  actor: ACTOR,
  ofRoot: OPEN_DELEGATIONS,
  withheld: plainValue<Caller['withheld']>(`(
    SELECT coalesce(json_agg(json_build_object('id', id, 'memberId', member_id) ORDER BY id), '[]')
    FROM delegations WHERE credential.issued_by_id IS NOT NULL
      AND agent_id = actor.id AND NOT ${sqlCarries('credential', 'member_id')}
  )`),
  inspections: manyRows(
    rowOf('Inspection', 'inspection'),
    `FROM inspections AS inspection
    WHERE actor.kind = 'MEMBER' AND moderator_id = actor.id AND inspection.expires_at > moment`,
  ),
})

type HolderRow = ReturnType<typeof HOLDER.read>

function selectHolder(credentialId: string, now: Date): Prisma.Sql {
  return Prisma.sql`/* readHolder */ SELECT ${HOLDER.json}
    FROM credentials AS credential JOIN actors AS actor ON actor.id = credential.actor_id,
      CAST(${now} AS timestamptz) AS moment
    WHERE credential.id = ${credentialId}::uuid`
}

/**
 * Reads the rights of whoever a credential was issued to, even if it has expired. Returns null once
 * it is revoked, or its worker has ended.
 */
export async function readHolder(
  sql: Sql,
  credentialId: string,
  now: Date,
): Promise<Viewer | null> {
  const [found] = await readRows(sql, HOLDER)`${selectHolder(credentialId, now)}`
  return holderFrom(found, now)
}

/** Works out a caller's rights from the stored rows. */
export function holderFrom(found: HolderRow | undefined, now: Date): Viewer | null {
  if (!found || found.revokedAt) return null

  const { actor, ofRoot, withheld, inspections, ...credential } = found
  const { worker } = actor
  const delegations = ofRoot.filter((each) => !worker || worker.delegationIds.includes(each.id))
  const standing = delegations.filter((each) => stands(each, now))
  if (worker && (!isAlive(worker, now) || standing.length < worker.delegationIds.length))
    return null

  const usable = standing
    .filter((each) => isInForce(each, [each.memberStatus, actor.status], now))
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
  const expiries = [credential, worker, ...standing].flatMap((each) => each?.expiresAt ?? [])
  return {
    credential,
    firstExpiry: new Date(Math.min(...expiries.map(Number))),
    suspended: actor.status === 'SUSPENDED',
    actor: credential.kind === 'OBSERVER' ? null : caller,
  }
}

/** Reads the rights behind a token. Returns null once the token no longer works. */
export async function readViewer(sql: Sql, session: Session, now: Date): Promise<Viewer | null> {
  if (!session.runId) {
    return ifTokenWorks(await readHolder(sql, session.credentialId, now), session, now)
  }
  const shape = viewerOf(session, now)
  const [viewer] = await readRows(sql, shape)`/* readViewerInRun */ SELECT ${shape.json}`
  return viewer ?? null
}

function holderOf(credentialId: string, now: Date): Shape<Viewer | null> {
  return {
    json: Prisma.sql`(${selectHolder(credentialId, now)})`,
    read: (json) => (json ? holderFrom(HOLDER.read(json), now) : null),
  }
}

/** What `readViewer` reads, as a part of another statement. */
export function viewerOf(session: Session, now: Date): Shape<Viewer | null> {
  const holder = holderOf(session.credentialId, now)
  if (!session.runId) {
    return { ...holder, read: (json) => ifTokenWorks(holder.read(json), session, now) }
  }
  const both = objectOf({ viewer: holder, run: runOfToken(session.runId) })
  return { ...both, read: (json) => ifRunTokenWorks(both.read(json), session, now) }
}

function ifRunTokenWorks(
  { viewer, run }: { viewer: Viewer | null; run: TokensRun | null },
  session: Session,
  now: Date,
): Viewer | null {
  if (!viewer?.actor || !run || !isRunLive(run, now)) return null
  // A worker that was spawned in a run has a credential and a secret of its own.
  const isRunsOwn = run.credentialId === session.credentialId
  const secretHash = isRunsOwn ? run.secretHash : viewer.credential.secretHash
  if (!ifTokenWorks(viewer, session, now, secretHash)) return null
  return {
    ...viewer,
    actor: { ...viewer.actor, run: { id: run.id, drivesModel: run.drivesModel } },
    firstExpiry: run.expiresAt < viewer.firstExpiry ? run.expiresAt : viewer.firstExpiry,
  }
}

function ifTokenWorks(
  viewer: Viewer | null,
  session: Session,
  now: Date,
  secretHash = viewer?.credential.secretHash,
): Viewer | null {
  if (!viewer) return null
  const { actorId, keyId } = viewer.credential
  const isItsToken =
    actorId === session.actorId && keyId === session.keyId && secretHash === session.secretHash
  return isItsToken && isLive(viewer.credential, now) ? viewer : null
}
