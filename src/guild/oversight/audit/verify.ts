import { z } from 'zod'
import type { Sql } from '../../../platform/database/client.js'
import type { Event } from '../../../platform/database/models.js'
import { querySql } from '../../../platform/database/statements.js'
import { type ChainHead, chainHash, EMPTY_CHAIN } from '../../../platform/events/chain.js'
import { revisionHash } from '../../authority/delegations/delegations.js'

export type LogVerification = { intact: true; head: ChainHead } | { intact: false; problem: string }

const PAGE = 2000
const revisionStamp = z.object({ revision: z.int(), revisionHash: z.string() })

function nameOf(event: Event): string {
  return `Entry ${event.position} (${event.kind}, ${event.occurredAt.toISOString()})`
}

function brokenLink(previous: ChainHead, event: Event): string | undefined {
  const { hash, ...content } = event
  if (event.position !== previous.position + 1n)
    return `Entry ${previous.position + 1n} is missing.`
  return hash === chainHash(previous.hash, content) ? undefined : `${nameOf(event)} was altered.`
}

async function alteredRevision(sql: Sql, event: Event): Promise<string | undefined> {
  const stamp = event.delegationId && revisionStamp.safeParse(event.data).data
  if (!event.delegationId || !stamp) return undefined
  const { delegationId } = event
  const stored = await sql.delegationRevision.findUnique({
    where: { delegationId_revision: { delegationId, revision: stamp.revision } },
  })
  if (stored && revisionHash(stored) === stamp.revisionHash) return undefined
  return `${nameOf(event)} no longer matches revision ${stamp.revision} of delegation ${delegationId}.`
}

/**
 * Finds a revision that no entry of the log records. It is one statement, so that a revision and
 * its entry are seen together while the guild runs.
 */
async function forgedRevision(sql: Sql): Promise<string | undefined> {
  const [forged] = await querySql<{ delegation_id: string; revision: number }[]>(sql)`
    SELECT delegation_id, revision FROM delegation_revisions
    EXCEPT SELECT delegation_id, (data ->> 'revision')::int FROM all_events WHERE data ? 'revisionHash'
    LIMIT 1`
  return (
    forged && `Revision ${forged.revision} of delegation ${forged.delegation_id} is in no entry.`
  )
}

/**
 * Finds a delegation that differs from its last revision. Acts are judged by the delegation's own
 * row, so an edit there would be a grant that nobody made.
 */
async function editedDelegation(sql: Sql): Promise<string | undefined> {
  const [edited] = await querySql<{ id: string }[]>(sql)`
    SELECT d.id FROM delegations d
    LEFT JOIN LATERAL (
      SELECT * FROM delegation_revisions WHERE delegation_id = d.id ORDER BY revision DESC LIMIT 1
    ) r ON true
    LEFT JOIN all_events granted ON granted.delegation_id = d.id AND granted.kind = 'DELEGATION_GRANTED'
    WHERE (d.revision, d.scopes, d.autonomy, d.expires_at, d.acts_per_day)
        IS DISTINCT FROM (r.revision, r.scopes, r.autonomy, r.expires_at, r.acts_per_day)
      OR (d.max_reward_amount, d.max_reward_currency)
        IS DISTINCT FROM (r.max_reward_amount, r.max_reward_currency)
      -- An expiry is marked without a revision.
      OR (d.status <> r.status AND (d.status <> 'EXPIRED' OR d.expires_at IS NULL))
      OR d.agent_id IS DISTINCT FROM granted.target_id
      OR (r.change <> 'SELF_DECLARED' AND d.member_id <> r.changed_by_id)
    LIMIT 1`
  return edited && `Delegation ${edited.id} differs from its history.`
}

/** Recomputes the whole chain, and checks the delegations' history and a checkpoint against it. */
export async function verifyLog(sql: Sql, checkpoint?: ChainHead): Promise<LogVerification> {
  let head = EMPTY_CHAIN
  let events: Event[]
  do {
    events = await sql.event.findMany({
      where: { position: { gt: head.position } },
      orderBy: { position: 'asc' },
      take: PAGE,
    })
    for (const event of events) {
      const problem = brokenLink(head, event) ?? (await alteredRevision(sql, event))
      if (problem) return { intact: false, problem }
      if (event.position === checkpoint?.position && event.hash !== checkpoint.hash) {
        return {
          intact: false,
          problem: `The log up to entry ${event.position} was rewritten after the checkpoint.`,
        }
      }
      head = { position: event.position, hash: event.hash }
    }
  } while (events.length === PAGE)

  if (checkpoint && checkpoint.position > head.position) {
    const problem = `Entries ${head.position + 1n} to ${checkpoint.position} are missing: the checkpoint has them.`
    return { intact: false, problem }
  }
  const problem = (await forgedRevision(sql)) ?? (await editedDelegation(sql))
  return problem ? { intact: false, problem } : { intact: true, head }
}
