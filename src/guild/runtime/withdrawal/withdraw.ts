import type { Sql } from '../../../platform/database/client.js'
import type { InboxItem } from '../../../platform/database/models.js'
import { readRows, rowOf } from '../../../platform/database/rows.js'
import { anyId, runSql } from '../../../platform/database/statements.js'
import { lockInboxOf } from '../../inbox/inbox-locks.js'
import type { InboxKind } from '../../inbox/kinds.js'
import { unpark } from '../../inbox/parked.js'
import { SQL_STILL_WAITS } from '../../inbox/still-waits.js'
import { batchedSlice } from '../../kernel/deciding/slices.js'
import { grouped } from '../../kernel/graphql/context.js'
import type { Step } from '../../kernel/step.js'
import type { ReadSubjects, Rule, StandsFor } from './rule.js'
import { WITHDRAWAL_RULES } from './table.js'

// This file withdraws the inbox items whose request a command has carried out, or made moot.

interface OpenItem {
  item: InboxItem
  subjectId: string
  rule: Rule
}

const ITEM = rowOf('InboxItem', 'item')

const ORDER_KINDS = Object.entries(WITHDRAWAL_RULES).flatMap(([kind, rule]) => (rule ? kind : []))

/**
 * A party's id finds every item in it, since a change to the party can settle any. OFFSET keeps
 * the two look-ups apart. Joined by OR, and planned while few items were open, they would go on to
 * scan all the open items of the guild.
 */
const ordersSlice = batchedSlice('open orders', async ({ tx }, ids) => {
  const items = await readRows(tx, ITEM)`/* ordersAbout */
    SELECT ${ITEM.json} FROM (
      (SELECT * FROM inbox_items WHERE subject_id = ${anyId(ids)} OFFSET 0)
      UNION ALL
      SELECT in_party.* FROM parties AS party, LATERAL (
        SELECT * FROM inbox_items
        WHERE party_id = party.id AND subject_id IS NOT NULL AND acknowledged_at IS NULL OFFSET 0
      ) AS in_party
      WHERE party.id = ${anyId(ids)} AND NOT in_party.subject_id = ${anyId(ids)}
    ) AS item
    WHERE (acknowledged_at IS NULL OR is_parked) AND kind = ANY ((SELECT ${ORDER_KINDS}::text[])::text[])`
  const bySubject = grouped(items, (item) => item.subjectId ?? '')
  const byParty = grouped(items, (item) => item.partyId ?? '')
  return new Map(ids.map((id) => [id, [...(bySubject.get(id) ?? []), ...(byParty.get(id) ?? [])]]))
})

/** The open or parked items about what has changed, newest first, beginning with those of this command. */
function ordersAbout({ copy, changed }: Step): OpenItem[] {
  for (const id of changed) copy.adoptAll('InboxItem', copy.readOrAssume(ordersSlice(id), []) ?? [])
  const items = copy
    .rows('InboxItem')
    .filter((item) => changed.has(item.subjectId ?? '') || changed.has(item.partyId ?? ''))
  const added = items.filter((item) => copy.isNew(item))
  const stored = items
    .filter((item) => !copy.isNew(item))
    .toSorted((a, b) => Number(a.position - b.position))
  return [...stored, ...added].toReversed().flatMap((item) => {
    const rule = WITHDRAWAL_RULES[item.kind as InboxKind]
    return rule && item.subjectId && (!item.acknowledgedAt || item.isParked)
      ? { item, subjectId: item.subjectId, rule }
      : []
  })
}

type Subjects = Map<ReadSubjects<unknown>, Map<string, unknown>>

/** Each reader runs once, for all of its subjects. Two may read different things by one id. */
function readSubjects(step: Step, orders: OpenItem[]): Subjects {
  const idsByReader = new Map<ReadSubjects<unknown>, Set<string>>()
  for (const { rule, subjectId } of orders) {
    idsByReader.set(rule.read, (idsByReader.get(rule.read) ?? new Set<string>()).add(subjectId))
  }
  return new Map([...idsByReader].map(([read, ids]) => [read, read(step, [...ids])]))
}

function standsFor(step: Step, recipientId: string, standing: StandsFor): boolean {
  if (typeof standing === 'boolean') return standing
  const holdings = standing.filter((holding) => holding !== undefined)
  if (holdings.some(({ actorId }) => actorId === recipientId)) return true
  // An agent's work and its items pass to its member when the delegation ends. That can happen after
  // the party's delegations were loaded, so only the inbox's lock gives an answer as new as the item.
  const ofItsAgents = holdings.filter(({ onBehalfOfId }) => onBehalfOfId === recipientId)
  return ofItsAgents.some((holding) => lockInboxOf(step, holding).actorId === recipientId)
}

function settledAmong(step: Step, orders: OpenItem[]): InboxItem[] {
  const subjects = readSubjects(step, orders)
  const requestsByRule = new Map<Rule, Set<string>>()
  const settled: InboxItem[] = []
  for (const { item, subjectId, rule } of orders) {
    const requests = requestsByRule.get(rule) ?? new Set<string>()
    const request = `${item.recipientId} ${subjectId} ${rule.request(item)}`
    const subject = subjects.get(rule.read)?.get(subjectId)
    const isCurrent = subject !== undefined && !requests.has(request)
    const standing = isCurrent && rule.stands(subject, item, step)
    if (standsFor(step, item.recipientId, standing)) {
      requestsByRule.set(rule, requests.add(request))
    } else {
      settled.push(item)
    }
  }
  return settled
}

/**
 * A held item is deleted, since nobody has seen it. A delivered one stays so that it can still be
 * acknowledged, and gives up its cause so that the same thing can be asked again.
 */
function withdraw(tx: Sql, ids: string[], now: Date): Promise<number> {
  return runSql(tx)`/* withdrawItems */
    WITH settled AS (
      SELECT id, delivered_at IS NULL AS is_held FROM inbox_items
      WHERE id = ${anyId(ids)} AND ${SQL_STILL_WAITS} ORDER BY id FOR UPDATE
    ), dropped AS (
      DELETE FROM inbox_items WHERE id IN (SELECT id FROM settled WHERE is_held)
    )
    UPDATE inbox_items SET withdrawn_at = ${now}, acknowledged_at = ${now}, cause = id::text, is_parked = false
    WHERE id IN (SELECT id FROM settled WHERE NOT is_held)`
}

/** Checks the items about whatever the command has changed, and returns how many it withdrew. */
export function withdrawSettledItems(step: Step): number {
  if (step.changed.size === 0) return 0
  const orders = ordersAbout(step)
  step.changed.clear()
  const settled = settledAmong(step, orders)
  if (settled.length === 0) return 0
  const ids = settled.map(({ id }) => id)
  step.copy.onCommit((tx) => withdraw(tx, ids, step.now))
  unpark(step, settled)
  return settled.length + withdrawSettledItems(step)
}
