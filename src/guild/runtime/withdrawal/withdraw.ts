import type { InboxItem } from '../../../platform/database/models.js'
import { readRows, rowOf } from '../../../platform/database/rows.js'
import { anyId, runSql } from '../../../platform/database/statements.js'
import { sendAhead } from '../../../platform/database/transaction.js'
import { holdingsNow } from '../../authority/delegations/holder.js'
import type { InboxKind } from '../../inbox/kinds.js'
import type { Step } from '../../kernel/command.js'
import type { ReadSubjects, Rule, StandsFor } from './rule.js'
import { WITHDRAWAL_RULES } from './table.js'

// This file withdraws the inbox items whose request a command has carried out, or made moot.

interface OpenItem {
  item: InboxItem
  subjectId: string
  rule: Rule
}

const ITEM = rowOf('InboxItem', 'item')

/**
 * Reads the open items about these subjects, newest first. A party's id finds every item in it,
 * since a change to the party can settle any.
 */
async function ordersAbout({ tx }: Step, ids: string[]): Promise<OpenItem[]> {
  const kinds = Object.entries(WITHDRAWAL_RULES).flatMap(([kind, rule]) => (rule ? kind : []))
  const items = await readRows(tx, ITEM)`/* ordersAbout */
    SELECT ${ITEM.json} FROM inbox_items AS item
    WHERE acknowledged_at IS NULL AND subject_id IS NOT NULL AND kind = ANY (${kinds}::text[])
      AND (subject_id = ${anyId(ids)} OR party_id = ${anyId(ids)})
    ORDER BY position DESC`
  return items.flatMap((item) => {
    const rule = WITHDRAWAL_RULES[item.kind as InboxKind]
    return rule && item.subjectId ? { item, subjectId: item.subjectId, rule } : []
  })
}

/** Each reader runs once, for all of its subjects. */
async function readSubjects(step: Step, orders: OpenItem[]): Promise<Map<string, unknown>> {
  const idsByReader = new Map<ReadSubjects<unknown>, Set<string>>()
  for (const { rule, subjectId } of orders) {
    idsByReader.set(rule.read, (idsByReader.get(rule.read) ?? new Set<string>()).add(subjectId))
  }
  const subjects = new Map<string, unknown>()
  for (const [read, ids] of idsByReader) {
    for (const [id, subject] of await read(step, [...ids])) subjects.set(id, subject)
  }
  return subjects
}

async function standsFor(step: Step, recipientId: string, standing: StandsFor): Promise<boolean> {
  if (typeof standing === 'boolean') return standing
  const holdings = standing.filter((holding) => holding !== undefined)
  if (holdings.some(({ actorId }) => actorId === recipientId)) return true
  // An agent's work and its items pass to its member when the delegation ends.
  const ofItsAgents = holdings.filter(({ onBehalfOfId }) => onBehalfOfId === recipientId)
  return (await holdingsNow(step, ofItsAgents)).some(({ actorId }) => actorId === recipientId)
}

async function settledAmong(step: Step, orders: OpenItem[]): Promise<string[]> {
  const subjects = await readSubjects(step, orders)
  const requestsByRule = new Map<Rule, Set<string>>()
  const settledIds: string[] = []
  for (const { item, subjectId, rule } of orders) {
    const requests = requestsByRule.get(rule) ?? new Set<string>()
    const request = `${item.recipientId} ${subjectId} ${rule.request(item)}`
    const subject = subjects.get(subjectId)
    const isCurrent = subject !== undefined && !requests.has(request)
    const standing = isCurrent && (await rule.stands(subject, item, step))
    if (await standsFor(step, item.recipientId, standing)) {
      requestsByRule.set(rule, requests.add(request))
    } else {
      settledIds.push(item.id)
    }
  }
  return settledIds
}

/**
 * A held item is deleted, since nobody has seen it. A delivered one stays so that it can still be
 * acknowledged, and gives up its cause so that the same thing can be asked again.
 */
function withdraw({ tx, now }: Step, ids: string[]): Promise<number> {
  return runSql(tx)`/* withdrawItems */
    WITH settled AS (
      SELECT id, delivered_at IS NULL AS is_held FROM inbox_items
      WHERE id = ${anyId(ids)} AND acknowledged_at IS NULL ORDER BY id FOR UPDATE
    ), dropped AS (
      DELETE FROM inbox_items WHERE id IN (SELECT id FROM settled WHERE is_held)
    )
    UPDATE inbox_items SET withdrawn_at = ${now}, acknowledged_at = ${now}, cause = id::text
    WHERE id IN (SELECT id FROM settled WHERE NOT is_held)`
}

/** Checks the items about whatever the command has changed, and returns how many it withdrew. */
export async function withdrawSettledItems(step: Step): Promise<number> {
  if (step.changed.size === 0) return 0
  const orders = await ordersAbout(step, [...step.changed])
  step.changed.clear()
  const settledIds = await settledAmong(step, orders)
  if (settledIds.length > 0) sendAhead(step.tx, withdraw(step, settledIds))
  return settledIds.length
}
