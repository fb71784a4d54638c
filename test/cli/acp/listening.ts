import { Machine } from '../../support/cli.js'
import { say, takeInbox, until } from '../../support/talk.js'
import { scriptedAgent } from './agent.js'

const RUN = `id status cause reason program isParked isTranscriptCut cost { amount currency }
  entries(first: 200) { nodes { kind title text } }`

/** A person whose agent can listen on their machine, with the scripted agent behind it. */
export async function scene(guild, script) {
  const { member, agent } = await guild.memberWithAgent()
  for (const each of [member, agent]) await takeInbox(each)
  const scripted = scriptedAgent(script)
  const machine = new Machine()
  const cli = await machine.signIn(agent)

  async function runs() {
    const page = await member.query(
      `{ runs(agentId: "${agent.id}", first: 10) { nodes { id status } } }`,
    )
    return page.runs.nodes
  }

  async function read({ id }) {
    const { run } = await member.query(`{ run(id: "${id}") { ${RUN} } }`)
    return { ...run, entries: run.entries.nodes }
  }

  return {
    member,
    agent,
    scripted,
    machine,
    cli,
    runs,
    read,
    listen: ({ args = [], env = {} } = {}) =>
      cli.start(['listen', '--acp', scripted.command, '--dir', scripted.folder, ...args], { env }),
    say: (text) => say(member, agent, text),
    /** Waits for the end of the first run, or of a later one. */
    ended: async (number = 1) => {
      await until(async () => ((await runs())[number - 1]?.status ?? 'RUNNING') !== 'RUNNING')
      return read((await runs())[number - 1])
    },
    /** What the agent has written to its person. */
    answers: async () => {
      const messages = `messages(senderId: "${agent.id}") { nodes { text } }`
      const { room } = await member.query(`{ room(id: "${agent.handle}") { ${messages} } }`)
      return room.messages.nodes.map(({ text }) => text)
    },
    /** Waits for a request for permission. */
    request: async () => {
      const fields = 'id permission { kind title targets directory detail }'
      const pending = `pendingApprovals { ${fields} }`
      const query = `{ runs(agentId: "${agent.id}", last: 1) { nodes { ${pending} } } }`
      return until(async () => (await member.query(query)).runs.nodes[0]?.pendingApprovals[0])
    },
  }
}

/** The text of a run's entries of one kind. A long message may have come in several batches. */
export function textOf({ entries }, kind) {
  return entries.flatMap((entry) => (entry.kind === kind ? entry.text : [])).join('')
}
