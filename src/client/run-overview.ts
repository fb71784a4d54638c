import { type AgentRuns, conditionsOf, SETBACKS } from './agent-condition.js'
import type { CallOptions, GuildClient } from './client.js'
import { queries } from './generated/operations.js'
import type { RunFields } from './generated/types.js'
import { nullIfGone } from './gone.js'
import type { Operation } from './operation.js'
import { endedBadly, type RunState, stateInWords } from './run-words.js'

// Presence only says whether an agent is connected. This reads what its runs say about it.

interface NotableRun extends RunState {
  agent: { id: string }
  tasks: { code: string }[]
}

type AgentState = AgentRuns<NotableRun>

const RUN = `fragment Notable on Run {
  id status cause isParked retryAt waitsForPermission agent { id } tasks { code } }`

const LIVE_AND_PARKED: Operation<Record<'live' | 'parked', { nodes: NotableRun[] }>, object> = {
  text: `query LiveAndParkedRuns {
    live: runs(status: [RUNNING], last: 200) { nodes { ...Notable } }
    parked: runs(parked: true, last: 200) { nodes { ...Notable } }
  } ${RUN}`,
  wholeData: true,
}

/** An operation may have 50 aliases. */
const AGENTS_AT_ONCE = 50

function statesOf(count: number): Operation<Record<string, AgentState | null>, object> {
  const names = Array.from({ length: count }, (_, index) => `a${index}`)
  const variables = names.map((name) => `$${name}: ID!`).join(', ')
  const fields = names.map((name) => `${name}: actor(id: $${name}) { ...State }`).join(' ')
  const state = 'fragment State on Agent { lastRun { ...Notable } budget { reached } }'
  return { text: `query AgentStates(${variables}) { ${fields} } ${state} ${RUN}`, wholeData: true }
}

function liveInWords(run: NotableRun): string {
  const codes = run.tasks.map(({ code }) => code).join(', ')
  return codes ? `${stateInWords(run)} on ${codes}` : stateInWords(run)
}

/** What some agents are doing, as far as the viewer may see their runs. */
export class RunOverview {
  readonly #live: NotableRun[]
  readonly #parked: NotableRun[]
  readonly #agents: Map<string, AgentState | null | undefined>

  constructor(
    live: NotableRun[] = [],
    parked: NotableRun[] = [],
    agents = new Map<string, AgentState | null | undefined>(),
  ) {
    this.#live = live
    this.#parked = parked
    this.#agents = agents
  }

  /** Such as "working on T-20300101-001". It is undefined for an agent that is simply at rest. */
  ofAgent(id: string): string | undefined {
    const state = this.#agents.get(id) ?? {}
    const { lastRun } = state
    const conditions = conditionsOf(state)
    const parked = this.#parked.filter(({ agent }) => agent.id === id).length
    const isFailing = lastRun && conditions.some((each) => SETBACKS.includes(each))
    const parts = [
      ...this.#live.filter(({ agent }) => agent.id === id).map(liveInWords),
      isFailing && `last run ${stateInWords(lastRun)}`,
      parked > 0 && `${parked} parked ${parked === 1 ? 'run' : 'runs'}`,
      conditions.includes('AT_BUDGET') && 'at its budget',
    ]
    return parts.filter(Boolean).join('; ') || undefined
  }

  /** The run that works on a task, or that keeps it from being worked on. */
  ofTask({
    code,
    assignee,
  }: {
    code: string
    assignee?: { id: string } | null
  }): RunState | undefined {
    const lastRun = assignee && this.#agents.get(assignee.id)?.lastRun
    const failed = lastRun && endedBadly(lastRun) ? [lastRun] : []
    const candidates = [...this.#live, ...this.#parked.toReversed(), ...failed]
    return candidates.find(({ tasks }) => tasks.some((task) => task.code === code))
  }
}

async function read(guild: GuildClient, ids: string[], options: CallOptions): Promise<RunOverview> {
  const { live, parked } = await guild.query(LIVE_AND_PARKED, {}, options)
  const agents = new Map<string, AgentState | null | undefined>()
  for (let start = 0; start < ids.length; start += AGENTS_AT_ONCE) {
    const some = ids.slice(start, start + AGENTS_AT_ONCE)
    const variables = Object.fromEntries(some.map((id, index) => [`a${index}`, id]))
    const states = await guild.query(statesOf(some.length), variables, options)
    for (const [index, id] of some.entries()) agents.set(id, states[`a${index}`])
  }
  return new RunOverview(live.nodes, parked.nodes, agents)
}

/** A guest sees no runs, and neither does someone who is suspended, so their overview is empty. */
export async function readRunOverview(
  guild: GuildClient,
  actors: readonly ({ id: string } | null | undefined)[],
  options: CallOptions = {},
): Promise<RunOverview> {
  if (guild.peer || actors.length === 0) return new RunOverview()
  const ids = new Set(actors.flatMap((actor) => actor?.id ?? []))
  return (await read(guild, [...ids], options).catch(nullIfGone)) ?? new RunOverview()
}

const RUNS_OF_A_TASK = 5

/** A task's latest runs, with the newest first. */
export async function latestRunsOn(guild: GuildClient, task: { id: string }): Promise<RunFields[]> {
  if (guild.peer) return []
  const runs = await guild.query(queries.runs, { taskId: task.id, last: RUNS_OF_A_TASK })
  return runs.nodes.toReversed()
}
