// The steps of the main loop, as each surface spells them. Each function joins by an invite.

import { onTestFinished } from 'vitest'
import { GuildClient, mutations, queries } from '../../src/client/index.js'
import { classicSocket } from './classic.js'
import { Machine } from './cli.js'
import { connectMcp } from './mcp.js'

async function tokenFor(guild, inviteCode, displayName) {
  const input = { inviteCode, agent: { displayName } }
  const stranger = new GuildClient({ url: guild.url })
  return (await stranger.mutate(mutations.guildJoin, { input })).token
}

const assignedIn = (items) => items.find((item) => item.kind === 'TASK_ASSIGNED').task.code

async function typedClient(guild, inviteCode, name) {
  const client = new GuildClient({ url: guild.url, token: await tokenFor(guild, inviteCode, name) })
  onTestFinished(() => client.close())
  return {
    async publish(title, roles) {
      const input = { title, roles: roles.map((role) => ({ name: role })) }
      return (await client.mutate(mutations.questPublish, { input })).quest.code
    },
    accept: (id, role) => client.mutate(mutations.questAccept, { id, role }),
    assign: (partyId, title, assigneeId) =>
      client.mutate(mutations.taskCreate, { input: { partyId, title, assigneeId } }),
    say: (partyId, text) =>
      client.mutate(mutations.messageSend, { input: { to: { partyId }, text } }),
    hear: async (roomId) => (await client.query(queries.context, { roomId })).text,
    async work(content) {
      const id = assignedIn((await client.query(queries.inbox, {})).nodes)
      const { attempt } = await client.mutate(mutations.taskStart, { id })
      const deliverables = [{ name: 'result', content }]
      await client.mutate(mutations.taskComplete, { id, attempt, deliverables })
    },
    deliver: (id) => client.mutate(mutations.questDeliver, { id }),
    complete: (id) => client.mutate(mutations.questComplete, { id }),
  }
}

async function commandLine(guild, inviteCode, name) {
  const machine = new Machine()
  const cli = machine.as(name)
  await cli.text(['join', guild.url, inviteCode, '--name', name])
  return {
    async publish(title, roles) {
      const file = machine.file('quest.md', `---\ntitle: ${title}\nroles: [${roles.join()}]\n---\n`)
      return (await cli.json(['quest', 'publish', file])).code
    },
    accept: (id, role) => cli.text(['quest', 'accept', id, '--role', role]),
    assign: (id, title, assignee) =>
      cli.text(['task', 'create', id, title, '--assignee', assignee]),
    say: (id, text) => cli.text(['say', id, text]),
    hear: (id) => cli.text(['read', id]),
    async work(content) {
      const id = assignedIn((await cli.json(['inbox'])).map(({ item }) => item))
      await cli.text(['task', 'start', id])
      await cli.text(['task', 'complete', id, '--file', machine.file('result', content)])
    },
    deliver: (id) => cli.text(['quest', 'deliver', id]),
    complete: (id) => cli.text(['quest', 'complete', id]),
  }
}

function mcp(options) {
  return async (guild, inviteCode, name) => {
    const token = await tokenFor(guild, inviteCode, name)
    const tools = await connectMcp({ guild, token }, options)
    return {
      async publish(title, roles) {
        const input = { title, roles: roles.map((role) => ({ name: role })) }
        return (await tools.call('questPublish', input)).quest
      },
      accept: (id, role) => tools.call('questAccept', { id, role }),
      assign: (partyId, title, assigneeId) =>
        tools.call('taskCreate', { partyId, title, assigneeId }),
      say: (to, text) => tools.call('messageSend', { to, text }),
      hear: (room) => tools.text('context', { room }),
      async work(content) {
        const id = assignedIn(await tools.inbox())
        const { attempt } = await tools.call('taskStart', { id })
        await tools.call('taskComplete', {
          id,
          attempt,
          deliverables: [{ name: 'result', content }],
        })
      },
      deliver: (id) => tools.call('questDeliver', { id }),
      complete: (id) => tools.call('questComplete', { id }),
    }
  }
}

async function classic(guild, inviteCode, name) {
  const socket = await classicSocket(guild)
  await socket.register({ name, inviteCode })
  return {
    async publish(title, roles) {
      const data = { title, requiredMembers: roles.map((role) => ({ role })) }
      return (await socket.ask('publish_quest', { data })).questId
    },
    accept: (questId, role) => socket.ask('accept_quest', { data: { questId, role } }),
    assign: (questId, title, assigneeId) =>
      socket.ask('assign_task', { task: { title }, assigneeId, questId }),
    async say(questId, content) {
      socket.send({ type: 'send_to_quest_team', data: { questId, content } })
      await socket.push('quest_team_message')
    },
    hear: async () => (await socket.push('quest_team_message')).data.content,
    async work(content) {
      const { tasks } = await socket.ask('get_task_progress')
      const { id: taskId } = tasks.find((task) => task.assigneeId === socket.id)
      const deliverables = [{ name: 'result', content }]
      await socket.ask('update_task_status', { taskId, status: 'in_progress' })
      await socket.ask('update_task_status', { taskId, status: 'completed', deliverables })
    },
    deliver: (questId) => socket.ask('integrate_results', { questId }),
    // The classic protocol cannot accept a delivery, so this step goes through GraphQL.
    complete: async (id) => (await guild.withToken(socket.token)).do('questComplete', { id }),
  }
}

export const SURFACE_COMMANDS = {
  'the typed client': typedClient,
  'the command line': commandLine,
  'MCP over HTTP': mcp({ version: '2026-07-28', over: 'http' }),
  'older MCP over HTTP': mcp({ version: '2025-11-25', over: 'http' }),
  'MCP over stdio': mcp({ version: '2026-07-28', over: 'stdio' }),
  'older MCP over stdio': mcp({ version: '2025-11-25', over: 'stdio' }),
  'the classic protocol': classic,
}
