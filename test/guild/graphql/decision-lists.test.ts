import { beforeAll, test } from 'vitest'
import { leaveDecisions } from '../../support/decisions.js'
import { useGuild } from '../../support/guild.js'
import { addIdleLink } from '../../support/scenarios/chat.js'
import { anotherAgentOf } from '../../support/scenarios/identity.js'
import { expectPagesBothWays } from './paging.js'

const guild = useGuild()

let person

beforeAll(async () => {
  person = await guild.member()
  for (let round = 0; round < 3; round++) {
    await leaveDecisions(person, (await anotherAgentOf(person)).agent)
    await addIdleLink(person)
  }
})

test.each([
  ['agentsOverWakeLimit', 'id'],
  ['brakes', 'roomId'],
  ['chatLinks', 'id'],
  ['escalations', 'taskCode'],
])('%s pages forwards and backwards through the same objects', async (list, identity) => {
  const read = async (args, selection) =>
    (await person.query(`{ ${list}(${args}) { ${selection} } }`))[list]
  await expectPagesBothWays(read, identity)
})
