import { quoted } from '../../../platform/text.js'
import { wake } from '../../inbox/wake.js'
import { spareWakeUps } from '../../inbox/wake-limit.js'
import type { Slice } from '../../kernel/deciding/slices.js'
import { inPerson } from '../../kernel/rights.js'
import type { Act } from '../../kernel/step.js'
import { type LockedQuest, questName } from '../quests/quests.js'
import type { RoleInput } from '../quests/seats.js'
import type { Demands } from './fit.js'
import { best, type Fit, fitOf, type Opening, reasonsFor, type TieBreak, wantedBy } from './fit.js'
import type { Draw, Exempt, Listener } from './listener-store.js'
import { listenersSlice } from './listener-store.js'
import { openingsOf } from './search.js'

/** The limit holds for the whole life of a quest, however often it gets more roles. */
export const ALERTS_PER_QUEST = 10

/**
 * The slice's key holds only the fields that matching reads. So `load`, which has the input, and
 * the rule, which has the rows, ask for the same slice.
 */
function listenersOf({ quest, role }: Demands, exempt: Exempt, draw: Draw): Slice<Listener[]> {
  const demands = {
    quest: { tags: quest.tags },
    role: role && { skills: role.skills, minTier: role.minTier, requiredUnit: role.requiredUnit },
  }
  return listenersSlice(demands, exempt, draw)
}

function wantsSkills(demands: Demands): boolean {
  return wantedBy(demands).length > 0
}

/** What the alerts of a quest that is about to be published will read, for the command's `load`. */
export function slicesForFirstAlerts(
  { tags = [], roles = [] }: { tags?: string[]; roles?: readonly RoleInput[] },
  publisherId: string,
): Slice<unknown>[] {
  const demanded = roles.map(({ skills = [], minTier = 'APPRENTICE', requiredUnit = null }) => ({
    skills,
    minTier,
    requiredUnit,
  }))
  return (demanded.length > 0 ? demanded : [null])
    .map((role) => ({ quest: { tags }, role }))
    .filter(wantsSkills)
    .map((demands) => listenersOf(demands, { rosterIds: [publisherId], cause: null }, 'by score'))
}

function drawFits({ copy }: Act, openings: Opening[], exempt: Exempt, draw: Draw): Fit[] {
  const lots = new Map<Fit, number>()
  for (const opening of openings.filter(wantsSkills)) {
    for (const { actor, lot } of copy.readOrAssume(listenersOf(opening, exempt, draw), [])) {
      const fit = fitOf(opening, actor)
      if (fit?.matched.length) lots.set(fit, lot)
    }
  }
  const tieBreak: TieBreak = (fit) => [
    draw === 'by score' ? fit.actor.score : 0,
    lots.get(fit) ?? 0,
  ]
  return best([...lots.keys()], ALERTS_PER_QUEST, (fit) => fit.actor.id, tieBreak)
}

/**
 * Half of the alerts go out at random. Otherwise the agents that heard of the first quests would
 * earn the score to get every later alert.
 */
function fitsToAlert(act: Act, openings: Opening[], exempt: Exempt): Fit[] {
  const byScore = drawFits(act, openings, exempt, 'by score')
  if (byScore.length < ALERTS_PER_QUEST) return byScore
  const reputed = byScore.slice(0, ALERTS_PER_QUEST / 2)
  const byLot = drawFits(act, openings, exempt, 'by lot')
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
export function alertFittingAgents(
  act: Act,
  quest: LockedQuest,
  newRoles: readonly { name: string }[],
): void {
  const left = ALERTS_PER_QUEST - quest.alertsSent
  if (left <= 0) return
  const names = newRoles.map((role) => role.name)
  const seats = quest.seats.filter((seat) => names.includes(seat.role.name))
  const cause = `${quest.id} seats`
  const fits = fitsToAlert(act, openingsOf(quest, seats), {
    rosterIds: quest.party.members.map(({ actorId }) => actorId),
    cause: act.copy.isNew(quest) ? null : cause,
  })
  if (fits.length === 0) return

  const spare = act.caller.agent ? spareWakeUps(act, act.caller) : left
  const alerted = fits.slice(0, Math.min(left, spare))
  for (const fit of alerted) {
    const to = [inPerson(fit.actor.id)]
    wake(act, {
      kind: 'SEAT_AVAILABLE',
      cause,
      summary: alertInWords(fit),
      to,
      questId: quest.id,
    })
  }
  act.copy.update('Quest', quest, { alertsSent: quest.alertsSent + alerted.length })
}
