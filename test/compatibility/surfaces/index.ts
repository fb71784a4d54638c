import { schema } from '../../../src/api/schema.js'
import { EXIT } from '../../../src/cli/failure.js'
import { makeProgram } from '../../../src/cli/program.js'
import { environment } from '../../../src/cli/settings.js'
import * as client from '../../../src/client/index.js'
import { HANDLERS } from '../../../src/gateways/classic/requests/index.js'
import { MIGRATIONS_FOLDER } from '../../../src/platform/database/migrate.js'
import { packageFile } from '../../../src/platform/package-files.js'
import { TestGuild } from '../../support/guild.js'
import { connectMcp } from '../../support/mcp.js'
import { auditOutline } from './audit.js'
import { commandOutline, exitCodeOutline } from './cli.js'
import { exportsOutline } from './exports.js'
import { compareSchemas, printBareSchema } from './graphql.js'
import { schemaOutline } from './json-schema.js'
import { migrationsOutline } from './migrations.js'
import { compareOperations, printOperations } from './operations.js'
import { compareOutlines, type Outline, outlineOfNames, printOutline } from './outline.js'
import { startForRoutes } from './routes.js'
import { settingsOutline } from './settings.js'
import { namesInSource } from './sources.js'

/** Over standard input the tools have more to them, since there an agent can travel. */
async function mcpOutline(guild: TestGuild): Promise<Outline> {
  const agent = await guild.freeAgent()
  const outline: Outline = {}
  for (const over of ['http', 'stdio']) {
    const { tools } = await (await connectMcp(agent, { over })).client.listTools()
    for (const { name, inputSchema } of tools) {
      Object.assign(outline, schemaOutline(`${over} ${name}`, inputSchema))
    }
  }
  return outline
}

function classicOutline(): Outline {
  const sent = namesInSource('src/gateways/classic', /\btype: '(\w+)'/g)
  return outlineOfNames([
    ...Array.from(HANDLERS.keys(), (type) => `takes ${type}`),
    ...sent.map((type) => `sends ${type}`),
  ])
}

function cliOutline(): Outline {
  const variables = namesInSource('src/cli', /\benv\.(GUILD_\w+)/g)
  return {
    ...commandOutline(makeProgram()),
    ...exitCodeOutline(EXIT),
    ...outlineOfNames(variables.map((name) => `variable ${name}`)),
  }
}

function operationTexts(): string[] {
  const groups = [client.queries, client.mutations, client.subscriptions]
  return groups.flatMap((group) => Object.values(group).map(({ text }) => text))
}

/** All that a program can rely on today, by the name of its file in a release. Call it in a test. */
export async function describeSurfaces(): Promise<Record<string, string>> {
  const guild = new TestGuild()
  try {
    const routes = await startForRoutes(guild)
    return {
      'schema.graphql': printBareSchema(schema),
      'operations.graphql': printOperations(operationTexts()),
      'client.yaml': printOutline(exportsOutline(packageFile('src/client/index.ts'), client)),
      'routes.yaml': printOutline(outlineOfNames(routes)),
      'classic.yaml': printOutline(classicOutline()),
      'cli.yaml': printOutline(cliOutline()),
      'mcp.yaml': printOutline(await mcpOutline(guild)),
      'settings.yaml': printOutline(settingsOutline(environment)),
      'audit.yaml': printOutline(await auditOutline(guild.database.url)),
      'migrations.yaml': printOutline(await migrationsOutline(MIGRATIONS_FOLDER)),
    }
  } finally {
    await guild.close()
  }
}

/** What would break a program that relies on the released text of one such file. */
export function breachesOf(file: string, released: string, today: string): string[] {
  if (file === 'schema.graphql') return compareSchemas(released, today)
  if (file === 'operations.graphql') return compareOperations(released, today)
  return compareOutlines(released, today)
}
