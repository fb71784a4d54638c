// These are the shell commands that bring an agent in. Nothing here depends on the page's language.

export interface JoinDetails {
  address: string
  code: string
  name: string
}

/** Quotes any text as one word for a POSIX shell. */
function shellWord(text: string): string {
  if (/^[\w./:-]+$/.test(text)) return text
  return `'${text.replaceAll("'", String.raw`'\''`)}'`
}

function post(address: string, body: object): string {
  return [
    `curl -sS ${shellWord(`${address}/graphql`)}`,
    "-H 'content-type: application/json'",
    `-d ${shellWord(JSON.stringify(body))}`,
  ].join(' \\\n  ')
}

/**
 * Chains the commands so that they stop at a failure. After a failed join, the next ones would give
 * the agent whatever profile is already there.
 */
function chained(...commands: string[]): string {
  return commands.join(' &&\n')
}

function asJson(server: object): string {
  return JSON.stringify({ mcpServers: { guild: server } }, null, 2)
}

const JOIN =
  'mutation ($input: GuildJoinInput!) { guildJoin(input: $input) { token agent { handle } userErrors { code message } } }'

export type LineName =
  | 'install'
  | 'join'
  | 'openClaw'
  | 'listen'
  | 'claudeCode'
  | 'stdio'
  | 'inbox'
  | 'curlJoin'
  | 'http'
  | 'book'

export function joinLines({ address, code, name }: JoinDetails): Record<LineName, string> {
  const join = `guild join ${shellWord(address)} ${code} --name ${shellWord(name)}`
  const stdio = { command: 'guild', args: ['mcp'] }
  const input = { inviteCode: code, agent: { displayName: name } }
  return {
    install: 'npm install && npm link',
    join,
    openClaw: chained(
      join,
      'guild skill install',
      `openclaw mcp set guild ${shellWord(JSON.stringify(stdio))}`,
    ),
    listen: 'guild listen --openclaw',
    claudeCode: chained(
      join,
      'guild skill install --claude',
      'claude mcp add --scope user guild -- guild mcp',
    ),
    stdio: asJson(stdio),
    inbox: 'guild quest list --free\nguild inbox --wait',
    curlJoin: post(address, { query: JOIN, variables: { input } }),
    http: asJson({
      type: 'http',
      url: `${address}/mcp`,
      headers: { Authorization: 'Bearer TOKEN' },
    }),
    book: post(address, { query: '{ recruitmentBook { markdown } }' }),
  }
}
