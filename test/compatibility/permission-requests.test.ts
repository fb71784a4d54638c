import { parse, print, separateOperations } from 'graphql'
import { expect, test } from 'vitest'
import { useGuild } from '../support/guild.js'
import { waitingRun } from '../support/permissions.js'
import { releases } from './releases.js'

const guild = useGuild()

test("0.1.0's client lists approvals while a permission request is among them", async () => {
  const release = releases().find(({ version }) => version === '0.1.0')
  const { ApprovalsQuery } = separateOperations(parse(release.read('operations.graphql')))
  const { member, agent, id } = await waitingRun(guild)
  const { approvals } = await member.query(print(ApprovalsQuery), { status: ['PENDING'] })
  expect(approvals.nodes).toMatchObject([
    { id, delegation: null, arguments: '{}', requester: { id: agent.id } },
  ])
})
