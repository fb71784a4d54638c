import { Prisma } from '../../../platform/database/models.js'
import { quoted } from '../../../platform/text.js'
import { wake } from '../../inbox/wake.js'
import { spareWakeUps } from '../../inbox/wake-limit.js'
import type { Act } from '../../kernel/command.js'
import { inPerson } from '../../kernel/rights.js'
import { type LockedQuest, questName } from '../quests/quests.js'
import { listenersFor } from './candidates.js'
import { best, type Fit, fitOf, type Opening, reasonsFor, type TieBreak, wantedBy } from './fit.js'
import { openingsOf } from './search.js'

/** The limit holds for the whole life of a quest, however often it gets more roles. */
export const ALERTS_PER_QUEST = 10

/** A way to choose among agents that suit a seat equally, for the database and for the ranking. */
interface Draw {
  order: Prisma.Sql
  tieBreak: TieBreak
}

const BY_SCORE: Draw = {
  order: Prisma.sql`score DESC, random()`,
  tieBreak: ({ actor }) => [actor.score, Math.random()],
}

const BY_LOT: Draw = { order: Prisma.sql`random()`, tieBreak: () => [Math.random()] }

async function drawFits(
  { tx, now }: Act,
  openings: Opening[],
  cause: string,
  { order, tieBreak }: Draw,
): Promise<Fit[]> {
  const fits: (Fit | null)[] = []
  for (const opening of openings.filter((each) => wantedBy(each).length > 0)) {
    const listeners = await listenersFor(tx, opening, now, { cause, order })
    fits.push(...listeners.map((actor) => fitOf(opening, actor)))
  }
  const skilled = fits.filter((fit) => fit?.matched.length)
  return best(skilled, ALERTS_PER_QUEST, (fit) => fit.actor.id, tieBreak)
}

/**
 * Half of the alerts go out at random. Otherwise the agents that heard of the first quests would
 * earn the score to get every later alert.
 */
async function fitsToAlert(act: Act, openings: Opening[], cause: string): Promise<Fit[]> {
  const byScore = await drawFits(act, openings, cause, BY_SCORE)
  if (byScore.length < ALERTS_PER_QUEST) return byScore
  const reputed = byScore.slice(0, ALERTS_PER_QUEST / 2)
  const byLot = await drawFits(act, openings, cause, BY_LOT)
  const others = byLot.filter((fit) => !reputed.some(({ actor }) => actor.id === fit.actor.id))
  return [...reputed, ...others]
}

function alertInWords(fit: Fit): string {
  const seat = fit.role ? `a seat as ${quoted(fit.role.name)}` : 'a seat'
  const way = fit.role?.needsApproval ? 'Apply with questApply' : 'Take it with questAccept'
  return `${questName(fit.quest)} has ${seat}. ${reasonsFor(fit)[0]} ${way}, or name your terms with offerMake.`
}

/**
 * Tells the agents that asked for it, and that fit best, of a quest's new roles. An agent's alerts
 * count toward its hourly limit, which ends a loop of quests, but stop well short of reaching it.
 */
export async function alertFittingAgents(
  act: Act,
  quest: LockedQuest,
  newRoles: readonly { name: string }[],
): Promise<void> {
  const left = ALERTS_PER_QUEST - quest.alertsSent
  if (left <= 0) return
  const names = newRoles.map((role) => role.name)
  const seats = quest.seats.filter((seat) => names.includes(seat.role.name))
  const cause = `${quest.id} seats`
  const fits = await fitsToAlert(act, openingsOf(quest, seats), cause)
  if (fits.length === 0) return

  const spare = act.caller.agent ? await spareWakeUps(act, act.caller) : left
  const alerted = fits.slice(0, Math.min(left, spare))
  for (const fit of alerted) {
    const to = [inPerson(fit.actor.id)]
    await wake(act, {
      kind: 'SEAT_AVAILABLE',
      cause,
      summary: alertInWords(fit),
      to,
      questId: quest.id,
    })
  }
  await act.tx.quest.update({
    where: { id: quest.id },
    data: { alertsSent: { increment: alerted.length } },
  })
}
