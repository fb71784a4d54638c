import type { Sql } from '../../../platform/database/client.js'
import type {
  Prisma,
  Quest,
  QuestRole,
  QuestStatus,
  Seat,
} from '../../../platform/database/models.js'
import { readRows, rowOf } from '../../../platform/database/rows.js'
import { querySql } from '../../../platform/database/statements.js'
import { quoted } from '../../../platform/text.js'
import type { Step } from '../../kernel/command.js'
import { reference } from '../../kernel/input.js'
import type { LockedParty } from '../../kernel/locked-party.js'
import { idOrCode } from '../../kernel/references.js'
import { notFound, Refusal } from '../../kernel/refusal.js'
import type { HeldRight, Holding } from '../../kernel/rights.js'
import { transition } from '../../kernel/state-machine.js'
import { lockPartyById } from '../parties/parties.js'
import {
  PARTY_FOLLOWS,
  QUEST_TRANSITIONS,
  type QuestAction,
  questNextSteps,
} from './transitions.js'

export type SeatWithRole = Seat & { role: QuestRole }
export type LockedQuest = Quest & { party: LockedParty; seats: SeatWithRole[] }

export const QUEST = rowOf('Quest', 'quest')

const SEAT = rowOf('Seat', 'seat', { role: rowOf('QuestRole', 'role') })

type QuestIds = Pick<Quest, 'id' | 'partyId'>

export async function findQuest(sql: Sql, reference: string): Promise<QuestIds | null> {
  const key = idOrCode(reference)
  const [quest] = await ('id' in key
    ? querySql<QuestIds[]>(sql)`/* findQuest */
        SELECT id, party_id AS "partyId" FROM quests WHERE id = ${key.id}::uuid`
    : querySql<QuestIds[]>(sql)`/* findQuestByCode */
        SELECT id, party_id AS "partyId" FROM quests WHERE code = ${key.code}`)
  return quest ?? null
}

/** Resolves an optional filter by quest. An unknown quest is an error rather than an empty list. */
export async function questIdFor(
  sql: Sql,
  reference: string | undefined,
  field: string,
): Promise<string | undefined> {
  if (reference === undefined) return undefined
  const quest = await findQuest(sql, reference)
  if (!quest) throw notFound('quest', field)
  return quest.id
}

export function readSeats(tx: Sql, questId: string): Promise<SeatWithRole[]> {
  return readRows(tx, SEAT)`/* readSeats */
    SELECT ${SEAT.json} FROM seats AS seat JOIN quest_roles AS role ON role.id = role_id
    WHERE seat.quest_id = ${questId}::uuid ORDER BY position, seat.id`
}

/** The quest of a party that is locked, or null for a standing party. */
export async function questOf(tx: Sql, party: LockedParty): Promise<LockedQuest | null> {
  return party.quest && { ...party.quest, party, seats: await readSeats(tx, party.quest.id) }
}

export function aboutQuest({ commandLog }: Step, quest: Quest, party: LockedParty): void {
  const { id, code, title } = quest
  commandLog.about({ type: 'quest', id, code, title }, { questId: id, party })
}

export async function lockQuest(step: Step, { id }: { id: string }): Promise<LockedQuest> {
  const found = await findQuest(step.tx, id)
  const party = found && (await lockPartyById(step.tx, found.partyId))
  if (!party?.quest) throw notFound('quest', 'id')
  aboutQuest(step, party.quest, party)
  return { ...party.quest, party, seats: await readSeats(step.tx, party.quest.id) }
}

/** Refuses unless the action is possible now. Commands call it before their finer checks. */
export function nextStatus(quest: Quest, action: QuestAction): QuestStatus {
  const current = { name: quest.code, status: quest.status }
  return transition(QUEST_TRANSITIONS, current, action, questNextSteps(quest.code))
}

/**
 * Changes a quest's status by its transition table, and its party's with it, in the database and in
 * the locked objects.
 */
export async function moveQuest(
  { tx, changed }: Step,
  quest: LockedQuest,
  action: QuestAction,
  changes: Prisma.QuestUncheckedUpdateInput = {},
): Promise<void> {
  const status = nextStatus(quest, action)
  const moved = await tx.quest.update({ where: { id: quest.id }, data: { ...changes, status } })
  Object.assign(quest, moved)
  changed.add(quest.id)

  const following = { status: PARTY_FOLLOWS[status], name: quest.title }
  if (following.status === quest.party.status && following.name === quest.party.name) return
  await tx.party.update({ where: { id: quest.partyId }, data: following })
  Object.assign(quest.party, following)
}

export function publisherOf(quest: Quest): Holding {
  return { actorId: quest.publisherId, onBehalfOfId: quest.onBehalfOfId }
}

export function asPublisher(quest: Quest): HeldRight {
  const message = `Only the publisher of ${quest.code}, or the member it published for, can do this. Ask the publisher.`
  return { holdings: [publisherOf(quest)], otherwise: new Refusal('FORBIDDEN', message) }
}

export function questName(quest: Quest): string {
  return `${quest.code} ${quoted(quest.title)}`
}

export const questReference = reference
  .describe("The quest's id or code.")
  .meta({ refersTo: 'quest' })
