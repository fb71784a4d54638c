import { randomUUID } from 'node:crypto'
import { describe, expect, onTestFinished, test, vi } from 'vitest'
import { CommandLog } from '../../../src/guild/kernel/command-log.js'
import { decide } from '../../../src/guild/kernel/deciding/decide.js'
import { columnsOf } from '../../../src/guild/kernel/deciding/row-values.js'
import { TABLES } from '../../../src/platform/database/generated/tables.js'
import { runSql } from '../../../src/platform/database/statements.js'
import { inTransaction } from '../../../src/platform/database/transaction.js'
import { useGuild } from '../../support/guild.js'

const guild = useGuild()

const AWKWARD = ['设计', 'a "quoted", {braced} \\ \'text\'', 'NULL', '']

/** For each model: the fields that find a new row, its other fields, and changes to make in turn. */
const CASES = {
  Quest: () => ({
    where: { id: randomUUID() },
    fields: {
      code: randomUUID(),
      title: AWKWARD[1],
      status: 'OPEN',
      publisherId: randomUUID(),
      partyId: randomUUID(),
      // More digits than a JSON number holds.
      rewardAmount: '123456789012345678.00000001',
      rewardCurrency: 'USD',
      tags: AWKWARD,
      subtasks: [{ title: AWKWARD[1], nested: [1, null] }],
      createdAt: new Date('2030-12-31T23:59:59.999Z'),
    },
    updates: [
      {
        description: AWKWARD[1],
        shared: true,
        revision: 2,
        rewardAmount: '0.00000001',
        tags: AWKWARD.toReversed(),
        subtasks: AWKWARD,
        deadline: new Date('2031-01-01T00:00:00.001Z'),
      },
      { rewardAmount: null, rewardCurrency: null, tags: [], subtasks: [], deadline: null },
    ],
  }),
  DelegationUsage: () => ({
    where: { delegationId: randomUUID(), day: new Date('2031-01-01') },
    fields: { acts: 1 },
    updates: [{ acts: 2 }],
  }),
  ChatCursor: () => ({
    where: { appId: randomUUID() },
    fields: { position: 2n ** 53n + 1n },
    updates: [{ position: 2n ** 62n + 1n }],
  }),
}

function commit(rule) {
  return inTransaction(guild.server.guild.database, async (tx) => {
    // This turns foreign keys off, so that a row needs no others.
    await runSql(tx)`SET LOCAL session_replication_role = replica`
    const commandLog = new CommandLog({ name: 'test', by: 'guild' })
    return decide({ tx, now: guild.now(), commandLog, changed: new Set() }, rule)
  })
}

test('every kind of column is tried', () => {
  const kindsOf = (models) =>
    models.flatMap((model) => TABLES[model].columns.map(({ kind }) => kind))
  expect(new Set(kindsOf(Object.keys(CASES)))).toEqual(new Set(kindsOf(Object.keys(TABLES))))
})

describe.each(['UTC', 'America/Los_Angeles', 'Pacific/Kiritimati'])('in the zone %s', (zone) => {
  test.each(Object.keys(CASES))('Prisma reads a %s as the working copy left it', async (model) => {
    vi.stubEnv('TZ', zone)
    onTestFinished(() => vi.unstubAllEnvs())
    expect(new Date().getTimezoneOffset() === 0).toBe(zone === 'UTC')
    const { where, fields, updates } = CASES[model]()
    const readBack = () => guild.server.guild.database.prisma[model].findMany({ where })

    let row = await commit(({ copy }) => copy.insert(model, { ...where, ...fields }))
    expect(await readBack()).toEqual([columnsOf(model, row)])

    for (const changes of updates) {
      row = await commit(({ copy }) => {
        const own = copy.adopt(model, row)
        copy.update(model, own, changes)
        return own
      })
      expect(await readBack()).toEqual([columnsOf(model, row)])
    }

    await commit(({ copy }) => copy.remove(model, copy.adopt(model, row)))
    expect(await readBack()).toEqual([])
  })
})
