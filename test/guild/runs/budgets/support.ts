import { DAY, MINUTE } from '../../../../src/platform/clock.js'
import { inboxOf, say } from '../../../support/talk.js'

const BUDGET = `runsPerDay minutesPerDay costPerMonth { amount currency } isRunsDefault isMinutesDefault
  runsToday minutesToday costThisMonth { amount currency } runsWithoutCostThisMonth reached otherCurrency`

export async function budgetOf(reader, { id }) {
  const query = `query ($id: ID!) { actor(id: $id) { ... on Agent { budget { ${BUDGET} } } } }`
  return (await reader.query(query, { id })).actor.budget
}

/** Moves the clock on to the next time that it shows this many milliseconds after midnight, UTC. */
export function advanceToTimeOfDay(guild, milliseconds) {
  return guild.advance((milliseconds - (guild.now().getTime() % DAY) + DAY) % DAY)
}

/** Moves the clock on to an hour after the next month has begun. */
export function advanceToNextMonth(guild) {
  const now = guild.now()
  return guild.advance(Date.UTC(now.getUTCFullYear(), now.getUTCMonth() + 1, 1, 1) - now.getTime())
}

/** An owner and their agent, with what they do to its runs and its budget. */
export class Team {
  guild
  owner
  agent

  constructor(owner, agent) {
    Object.assign(this, { guild: owner.guild, owner, agent })
  }

  static async join(guild, limits?) {
    const { member, agent } = await guild.memberWithAgent()
    const team = new Team(member, agent)
    if (limits) await team.limit(limits)
    return team
  }

  limit(input) {
    return this.owner.do('budgetSet', { agentId: this.agent.handle, input })
  }

  budget() {
    return budgetOf(this.owner, this.agent)
  }

  wake() {
    return say(this.owner, this.agent, 'Survey the marsh.')
  }

  async start(args = {}) {
    await this.wake()
    return (await this.agent.do('runStart', args)).run.id
  }

  report(id, cost?) {
    return this.agent.do('runReport', { id, usage: { cost } })
  }

  /** Lets minutes pass, in which these runs keep reporting. */
  async pass(minutes, ...ids) {
    for (let minute = 0; minute < minutes; minute++) {
      await this.guild.advance(MINUTE, { fireTimers: false })
      for (const id of ids) await this.report(id)
    }
  }

  async run({ cost = undefined as unknown, minutes = 0, ...args } = {}) {
    const id = await this.start(args)
    await this.pass(minutes, id)
    if (cost) await this.report(id, cost)
    await this.agent.do('runComplete', { id })
    return id
  }

  /** Stores copies of an ended run, with its times moved back by an interval. */
  copyRun(id, copies, interval = '0') {
    return this.guild.sql(
      `INSERT INTO runs SELECT (jsonb_populate_record(run, jsonb_build_object(
         'id', gen_random_uuid(), 'started_at', started_at - $3::interval, 'ended_at', ended_at - $3::interval))).*
       FROM runs AS run, generate_series(1, $2::int) WHERE id = $1`,
      [id, copies, interval],
    )
  }

  async readiness(args = '') {
    const query = `{ runReadiness${args && `(${args})`} { isReady obstacle } }`
    return (await this.agent.query(query)).runReadiness
  }

  async warnings() {
    const items = await inboxOf(this.owner, 'kind summary')
    return items.filter(({ kind }) => kind === 'BUDGET_WARNING').map(({ summary }) => summary)
  }
}
