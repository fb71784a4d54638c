export interface Permission {
  /** Any one of these will do. The first is the one to ask for. */
  scopes: [string, ...string[]]
  purpose: string
  /** The bridge works without it, but does less. */
  isOptional?: boolean
}

const BOTS_TOO = 'im:message.group_msg.include_bot:read'

const SEND: Permission = {
  scopes: ['im:message:send_as_bot', 'im:message'],
  purpose: 'to send messages',
}

export const AGENT_PERMISSIONS = [SEND]

export function bridgePermissions(hasAgentApps: boolean): Permission[] {
  const needs: Permission[] = [
    SEND,
    { scopes: ['im:message.group_msg', BOTS_TOO], purpose: "to hear a group's messages" },
    {
      scopes: ['im:message.p2p_msg:readonly', 'im:message.p2p_msg'],
      purpose: 'to hear direct messages',
    },
    {
      scopes: [
        'im:chat.members:read',
        'im:chat:readonly',
        'im:chat',
        'im:chat.group_info:readonly',
      ],
      purpose: "to read people's names",
    },
    { scopes: [BOTS_TOO], purpose: 'to hear other bots', isOptional: true },
  ]
  const purpose = hasAgentApps
    ? "to read cards, and to tell agents' own apps from other bots"
    : 'to read cards, in which bots often answer'
  const scopes: Permission['scopes'] = ['im:message:readonly', 'im:message']
  return [...needs, { scopes, purpose, isOptional: !hasAgentApps }]
}
