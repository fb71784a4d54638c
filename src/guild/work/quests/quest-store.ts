// A quest is read with its party, and the party's lock covers it. These parts add the rest of it.

import type { Sql } from '../../../platform/database/client.js'
import {
  Prisma,
  type Quest,
  type QuestRole,
  type QuestVersion,
  type Seat,
} from '../../../platform/database/models.js'
import { fieldsOf, manyRows, plainValue, readRows, rowOf } from '../../../platform/database/rows.js'
import { anyId, querySql, runSql } from '../../../platform/database/statements.js'
import { type Changes, type NewRow, relate } from '../../kernel/deciding/row-values.js'
import { batchedSlice, slice } from '../../kernel/deciding/slices.js'
import type { LockedParty } from '../../kernel/locked-party.js'
import { idOrCode } from '../../kernel/references.js'
import type { Step } from '../../kernel/step.js'
import { idOfParty } from '../parties/parties.js'
import { partyLock, partyPart, readPart, readRarePart } from '../parties/party-store.js'
import type { LockedQuest, SeatWithRole } from './quests.js'

/** The id of the party's quest, for the statement of a part. */
export const QUEST_OF_PARTY = '(SELECT id FROM quests WHERE party_id = party.id)'

/** The party of the quest with this id or code. */
export const namedQuest = partyLock('party of a quest', (reference) => {
  const key = idOrCode(reference)
  return 'id' in key
    ? Prisma.sql`(SELECT party_id FROM quests WHERE id = ${key.id}::uuid)`
    : Prisma.sql`(SELECT party_id FROM quests WHERE code = ${key.code}::text)`
})

export const partyOfSeat = partyLock(
  'party of a seat',
  (id) => Prisma.sql`(
    SELECT party_id FROM quests WHERE id = (SELECT quest_id FROM seats WHERE id = ${id}::uuid))`,
)

export const partyIdOfQuest = batchedSlice('party id of a quest', async ({ tx }, ids) => {
  const quests = await querySql<Pick<Quest, 'id' | 'partyId'>[]>(tx)`/* findPartiesOfQuests */
    SELECT id, party_id AS "partyId" FROM quests WHERE id = ${anyId(ids)}`
  return new Map(quests.map(({ id, partyId }) => [id, partyId]))
})

const SEAT = rowOf('Seat', 'seat', { role: rowOf('QuestRole', 'role') })

/** Reads a quest's seats for a resolver. */
export function readSeats(sql: Sql, questId: string): Promise<SeatWithRole[]> {
  return readRows(sql, SEAT)`/* readSeats */
    SELECT ${SEAT.json} FROM seats AS seat JOIN quest_roles AS role ON role.id = role_id
    WHERE seat.quest_id = ${questId}::uuid ORDER BY position, seat.id`
}

/** The seats of a party's quest, for `questOf`. */
export const SEATS = partyPart(
  'seats',
  manyRows(
    SEAT,
    `FROM seats AS seat JOIN quest_roles AS role ON role.id = seat.role_id
    WHERE seat.quest_id = ${QUEST_OF_PARTY}`,
  ),
)

/** Gives a quest of the working copy its party and its seats. The seats are loaded only if they are read. */
export function relateQuest(step: Step, quest: Quest, party: LockedParty): LockedQuest {
  const { copy } = step
  let stored: Seat[] | undefined
  function seats(): SeatWithRole[] {
    stored ??= copy.adoptAll('Seat', readPart(step, party, SEATS))
    // Each seat has its role, whether it was loaded or came from `insertSeat`.
    const own = copy.rows('Seat').filter(({ questId }) => questId === quest.id) as SeatWithRole[]
    return own.toSorted((one, other) => one.role.position - other.role.position)
  }
  return relate(quest, { party: () => party, seats })
}

export function insertSeat(
  { copy }: Step,
  role: QuestRole,
  reward: Pick<NewRow<'Seat'>, 'rewardAmount' | 'rewardCurrency'>,
): void {
  const seat = copy.insert('Seat', { ...reward, questId: role.questId, roleId: role.id })
  relate(seat, { role: () => role })
}

/** Finds the seat by its id, since `heldSeats` gives snapshots and not the working copy's rows. */
export function updateSeat({ copy }: Step, { id }: Seat, changes: Changes<'Seat'>): void {
  const seat = copy.find('Seat', id)
  if (!seat) throw new Error(`The seat ${id} has not been loaded.`)
  copy.update('Seat', seat, changes)
}

const VERSION_TERMS = [
  'trustRequirements',
  'rewardAmount',
  'rewardCurrency',
  'deadline',
  'seatCount',
  'shared',
  'replacedAt',
] as const

export type EarlierTerms = Pick<QuestVersion, (typeof VERSION_TERMS)[number]>

export const EARLIER_TERMS = partyPart(
  'earlier terms',
  manyRows(
    fieldsOf('QuestVersion', 'version', VERSION_TERMS),
    `FROM quest_versions AS version WHERE quest_id = ${QUEST_OF_PARTY} ORDER BY version.id`,
  ),
)

/** The terms of the versions that earlier commands replaced. */
export function earlierTermsOf(step: Step, quest: LockedQuest): EarlierTerms[] {
  return readRarePart(step, quest.party, EARLIER_TERMS)
}

/** The id of the latest delivery, if there has been one. */
export const LATEST_DELIVERY = partyPart(
  'latest delivery',
  manyRows(
    plainValue<string>('delivery.id'),
    `FROM deliveries AS delivery WHERE quest_id = ${QUEST_OF_PARTY}
    ORDER BY delivered_at DESC, delivery.id DESC LIMIT 1`,
  ),
)

/**
 * This matches only the latest delivery, because every earlier one already has its answer. The new
 * epoch keeps the verdict from anyone who has left since the delivery.
 */
export function storeRequestedChanges({ copy }: Step, quest: LockedQuest, reason: string): void {
  const { epoch } = quest.party
  copy.onCommit(
    (tx) => runSql(tx)`/* storeRequestedChanges */
      UPDATE deliveries SET changes_requested = ${reason}, party_epoch = ${epoch}
      WHERE quest_id = ${quest.id}::uuid AND changes_requested IS NULL`,
  )
}

const ORIGIN = rowOf('Party', 'party', {
  roster: manyRows(
    rowOf('PartyMember', 'place'),
    'FROM party_members AS place WHERE party_id = party.id AND left_at IS NULL',
  ),
})

/** The party from which a quest is to be published. It is not locked, since the command does not change it. */
export const originSlice = slice('origin of a quest', async ({ tx }, reference: string) => {
  const [party] = await readRows(tx, ORIGIN)`/* readOrigin */
    SELECT ${ORIGIN.json} FROM parties AS party WHERE id = ${idOfParty(reference)}`
  return party
})
