import type { Sql } from '../../../platform/database/client.js'
import type { Quest, QuestRole, QuestStatus, Seat } from '../../../platform/database/models.js'
import { rowOf } from '../../../platform/database/rows.js'
import { querySql } from '../../../platform/database/statements.js'
import { quoted } from '../../../platform/text.js'
import type { Changes } from '../../kernel/deciding/row-values.js'
import type { Slice } from '../../kernel/deciding/slices.js'
import { reference } from '../../kernel/input.js'
import type { LockedParty } from '../../kernel/locked-party.js'
import { idOrCode } from '../../kernel/references.js'
import { notFound, Refusal } from '../../kernel/refusal.js'
import type { HeldRight, Holding } from '../../kernel/rights.js'
import { transition } from '../../kernel/state-machine.js'
import type { Step } from '../../kernel/step.js'
import { lockPartyIfFound } from '../parties/parties.js'
import { namedQuest, relateQuest, SEATS } from './quest-store.js'
import {
  PARTY_FOLLOWS,
  QUEST_TRANSITIONS,
  type QuestAction,
  questNextSteps,
} from './transitions.js'

export type LockedQuest = Quest & { party: LockedParty; seats: SeatWithRole[] }
export type SeatWithRole = Seat & { role: QuestRole }

export const QUEST = rowOf('Quest', 'quest')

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

/** The quest of a party in the working copy, or null for a standing party. Its seats need `SEATS`. */
export function questOf(step: Step, party: LockedParty): LockedQuest | null {
  return party.quest && relateQuest(step, party.quest, party)
}

export function aboutQuest({ commandLog }: Step, quest: Quest, party: LockedParty): void {
  const { id, code, title } = quest
  commandLog.about({ type: 'quest', id, code, title }, { questId: id, party })
}

/** Locks and reads the quest of the party that a slice leads to. */
export function lockQuestThrough(step: Step, lock: Slice<string | null>): LockedQuest {
  const party = lockPartyIfFound(step, lock)
  const quest = party && questOf(step, party)
  if (!quest) throw notFound('quest', 'id')
  aboutQuest(step, quest, party)
  return quest
}

export function lockQuest(step: Step, { id }: { id: string }): LockedQuest {
  return lockQuestThrough(step, namedQuest(id, SEATS))
}

/** Refuses unless the action is possible now. Commands call it before their finer checks. */
export function nextStatus(quest: Quest, action: QuestAction): QuestStatus {
  const current = { name: quest.code, status: quest.status }
  return transition(QUEST_TRANSITIONS, current, action, questNextSteps(quest.code))
}

/** Changes a quest's status by its transition table, and its party's with it. */
export function moveQuest(
  { copy, changed }: Step,
  quest: LockedQuest,
  action: QuestAction,
  changes: Changes<'Quest'> = {},
): void {
  const status = nextStatus(quest, action)
  copy.update('Quest', quest, { ...changes, status })
  copy.update('Party', quest.party, { status: PARTY_FOLLOWS[status], name: quest.title })
  changed.add(quest.id)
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
