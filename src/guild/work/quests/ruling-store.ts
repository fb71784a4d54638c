// The party's lock covers the requests for a ruling on its quest.

import { DAY, later } from '../../../platform/clock.js'
import type { Sql } from '../../../platform/database/client.js'
import type { RulingRequest } from '../../../platform/database/models.js'
import { manyRows, readRows, rowOf } from '../../../platform/database/rows.js'
import { querySql } from '../../../platform/database/statements.js'
import { sqlKeptBy } from '../../authority/identity/actors.js'
import { slice } from '../../kernel/deciding/slices.js'
import type { Step } from '../../kernel/step.js'
import { partyPart, readRarePart } from '../parties/party-store.js'
import { QUEST_OF_PARTY } from './quest-store.js'
import type { LockedQuest } from './quests.js'

const REQUEST = rowOf('RulingRequest', 'request')

export const OPEN_RULING_REQUESTS = partyPart(
  'open requests for a ruling',
  manyRows(
    REQUEST,
    `FROM ruling_requests AS request WHERE quest_id = ${QUEST_OF_PARTY} AND closed_at IS NULL`,
  ),
)

export function openRulingRequests(step: Step, quest: LockedQuest): RulingRequest[] {
  // Nobody can ask before a delivery.
  if (!quest.deliveredAt) return []
  const { copy } = step
  copy.adoptAll('RulingRequest', readRarePart(step, quest.party, OPEN_RULING_REQUESTS))
  return copy.rows('RulingRequest').filter((each) => each.questId === quest.id && !each.closedAt)
}

const requestsOfLastDay = slice(
  'recent requests for a ruling',
  ({ tx, now }, questId: string) => readRows(tx, REQUEST)`/* readRecentRulingRequests */
    SELECT ${REQUEST.json} FROM ruling_requests AS request
    WHERE quest_id = ${questId}::uuid AND asked_at > ${later(now, -DAY)}::timestamptz`,
)

/** The requests of the last 24 hours, whether they are open or closed. */
export function recentRulingRequests({ copy, now }: Step, quest: LockedQuest): RulingRequest[] {
  copy.adoptAll('RulingRequest', copy.readOrAssume(requestsOfLastDay(quest.id), []))
  const since = later(now, -DAY)
  return copy
    .rows('RulingRequest')
    .filter((each) => each.questId === quest.id && each.askedAt > since)
}

/** The agents that a member owns, and those without an owner that the member sponsors. */
export async function agentIdsKeptBy(sql: Sql, memberId: string): Promise<string[]> {
  const agents = await querySql<{ id: string }[]>(sql)`/* findKeptAgents */ ${sqlKeptBy(memberId)}`
  return agents.map((agent) => agent.id)
}

export const keptAgentsSlice = slice('kept agents', ({ tx }, memberId: string) =>
  agentIdsKeptBy(tx, memberId),
)
