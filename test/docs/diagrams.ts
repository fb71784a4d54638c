import { APPROVAL_TRANSITIONS } from '../../src/guild/authority/approvals/approvals.js'
import { DELEGATION_TRANSITIONS } from '../../src/guild/authority/delegations/status.js'
import { STANDING_PARTY_TRANSITIONS } from '../../src/guild/work/parties/transitions.js'
import { PROPOSAL_TRANSITIONS } from '../../src/guild/work/proposals/transitions.js'
import { PARTY_FOLLOWS, QUEST_TRANSITIONS } from '../../src/guild/work/quests/transitions.js'
import { PLAN_TRANSITIONS } from '../../src/guild/work/reviews/plan-status.js'
import { TASK_TRANSITIONS } from '../../src/guild/work/tasks/transitions.js'

type Move = { from: string; action: string; to: string }

function movesOf(table: Record<string, Record<string, string>>): Move[] {
  return Object.entries(table).flatMap(([from, actions]) =>
    Object.entries(actions).map(([action, to]) => ({ from, action, to })),
  )
}

/** One arrow for each pair of states, labelled with all of its actions. */
function mermaid(moves: Move[]): string {
  const arrows = new Map<string, Set<string>>()
  for (const { from, action, to } of moves) {
    const arrow = `${from} --> ${to}`
    arrows.set(arrow, (arrows.get(arrow) ?? new Set()).add(action))
  }
  const lines = Array.from(arrows, ([arrow, actions]) => `  ${arrow}: ${[...actions].join(', ')}`)
  return `${['stateDiagram-v2', ...lines].join('\n')}\n`
}

const partyMoves = movesOf(QUEST_TRANSITIONS)
  .map(({ from, action, to }) => ({ from: PARTY_FOLLOWS[from], action, to: PARTY_FOLLOWS[to] }))
  .filter(({ from, to }) => from !== to)

/** The diagrams of docs/internals/state-machines.md, by heading. */
export const DIAGRAMS = {
  Quest: mermaid(movesOf(QUEST_TRANSITIONS)),
  Party: mermaid(partyMoves),
  'Standing party': mermaid(movesOf(STANDING_PARTY_TRANSITIONS)),
  Proposal: mermaid(movesOf(PROPOSAL_TRANSITIONS)),
  Task: mermaid(movesOf(TASK_TRANSITIONS)),
  Plan: mermaid(movesOf(PLAN_TRANSITIONS)),
  Delegation: mermaid(movesOf(DELEGATION_TRANSITIONS)),
  Approval: mermaid(movesOf(APPROVAL_TRANSITIONS)),
}
