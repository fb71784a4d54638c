import type { Quest, ReputationEntry, ReputationReason } from '../../../platform/database/models.js'
import { at } from '../../authority/identity/actors.js'
import type { Holding } from '../../kernel/rights.js'
import type { Step } from '../../kernel/step.js'
import { badgesOf } from './badges.js'
import { type Account, accountsSlice } from './ledger-store.js'
import { earnings, POINTS, reasonsForSeat } from './rules.js'
import { findSides, onOneSide, type Trader } from './sides.js'

interface Posting {
  to: Trader
  other: Trader
  entries: { reason: ReputationReason; points: number }[]
  nth?: number
  promise?: 'kept' | 'broken'
}

type AccountOf = (trader: Trader) => Account

/**
 * Locks the traders and their sides. It returns null in a run that has yet to load them, so that the
 * run goes on, and the same trip loads whatever else it lacks.
 */
function lockAccounts({ copy }: Step, publisher: Trader, others: Trader[]): AccountOf | null {
  const traders = [publisher, ...others]
  const dealing = {
    tieIds: traders.flatMap(({ ties }) => ties),
    homeIds: traders.flatMap(({ homeTies }) => homeTies),
    publisherSideId: publisher.sideId,
    traders: traders.map(({ actorId, sideId }) => ({ actorId, sideId })),
  }
  const accounts = copy.readOrAssume<Account[] | null>(accountsSlice(dealing), null)
  if (!accounts) return null
  return ({ actorId, sideId }) => {
    const account = accounts.find((each) => each.actor.id === actorId && each.sideId === sideId)
    if (!account) throw new Error(`There is no actor ${actorId}.`)
    return { ...account, actor: copy.adopt('Actor', account.actor) }
  }
}

function enter(
  { copy, now }: Step,
  quest: Quest,
  { to, other, entries, nth }: Posting,
  { actor }: Account,
): ReputationEntry[] {
  return entries.map(({ reason, points }) =>
    copy.insert('ReputationEntry', {
      actorId: actor.id,
      questId: quest.id,
      reason,
      // A penalty is cut to what the actor has, so that no score falls below 0.
      points: Math.max(points, -actor.score),
      nth,
      sideId: to.sideId,
      otherSideId: other.sideId,
      createdAt: now,
    }),
  )
}

function addToTotals(
  { copy, commandLog }: Step,
  quest: Quest,
  { entries, promise }: { entries: ReputationEntry[]; promise: Posting['promise'] },
  { actor, tallies }: Account,
): void {
  const points = entries.reduce((sum, entry) => sum + entry.points, 0)
  const isWork = entries.some(({ reason }) => reason === 'QUEST_COMPLETED' || reason === 'OWN_SIDE')
  const added = copy.rows('ReputationEntry').filter(({ actorId }) => actorId === actor.id)
  copy.update('Actor', actor, {
    score: actor.score + points,
    badges: badgesOf(tallies, added),
    completedQuests: actor.completedQuests + Number(isWork),
    promisesKept: actor.promisesKept + Number(promise === 'kept'),
    promisesBroken: actor.promisesBroken + Number(promise === 'broken'),
  })
  if (points === 0) return
  const change = points > 0 ? `earned ${points}` : `lost ${-points}`
  const summary = `${at(actor)} ${change} reputation on ${quest.code}.`
  commandLog.emit({ kind: 'REPUTATION_CHANGED', summary, to: 'guild', targetId: actor.id })
}

/**
 * Writes ledger entries and the actors' totals together, which keeps the two equal. The entries all
 * come first, so that one statement stores them.
 */
function post(step: Step, quest: Quest, postings: Posting[], accountOf: AccountOf): void {
  const entered = postings.map((posting) => ({
    ...posting,
    entries: enter(step, quest, posting, accountOf(posting.to)),
  }))
  for (const { to, entries, promise } of entered) {
    addToTotals(step, quest, { entries, promise }, accountOf(to))
  }
}

export function payForQuest(
  step: Step,
  quest: Quest,
  work: {
    publisher: Holding
    holders: readonly (Holding & { stars: number | null; onTime: boolean })[]
  },
): void {
  const sideOf = findSides(step, [work.publisher, ...work.holders])
  const publisher = sideOf(work.publisher)
  const accountOf = lockAccounts(step, publisher, work.holders.map(sideOf))
  if (!accountOf) return

  const postings: Posting[] = []
  let newestPartner: { holder: Trader; nth: number } | undefined
  for (const seat of work.holders) {
    const holder = sideOf(seat)
    if (onOneSide(holder, publisher)) {
      postings.push({ to: holder, other: publisher, entries: earnings(['OWN_SIDE'], 1) })
      continue
    }
    const nth = accountOf(holder).earlierQuests + 1
    const entries = earnings(reasonsForSeat(seat), nth)
    const promise = seat.onTime ? 'kept' : 'broken'
    postings.push({ to: holder, other: publisher, entries, nth, promise })
    if (!newestPartner || nth < newestPartner.nth) newestPartner = { holder, nth }
  }
  if (newestPartner) {
    const { holder, nth } = newestPartner
    postings.push({
      to: publisher,
      other: holder,
      entries: earnings(['RELIABLE_CLIENT'], nth),
      nth,
    })
  }
  post(step, quest, postings, accountOf)
}

export function chargeForLeaving(
  step: Step,
  quest: Quest,
  holdings: { publisher: Holding; leaver: Holding },
): void {
  const sideOf = findSides(step, [holdings.publisher, holdings.leaver])
  const [leaver, publisher] = [sideOf(holdings.leaver), sideOf(holdings.publisher)]
  if (onOneSide(leaver, publisher)) return
  const accountOf = lockAccounts(step, publisher, [leaver])
  if (!accountOf) return
  const entries = [{ reason: 'SEAT_LEFT' as const, points: POINTS.SEAT_LEFT }]
  post(step, quest, [{ to: leaver, other: publisher, entries, promise: 'broken' }], accountOf)
}
