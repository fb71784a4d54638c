// The payloads that the original server's author printed.

export const ORION_JOIN = {
  member: { displayName: 'Brathon', role: 'HYBRID', specialties: ['product design'] },
  agent: {
    displayName: 'ORION',
    classification: 'PERSONAL',
    autonomy: 'DELEGATED',
    capabilities: ['coding', 'research', 'writing'],
  },
  delegation: { scopes: ['PUBLISH_QUEST', 'ACCEPT_QUEST', 'COORDINATE_PARTY'] },
}

export const EDUCATION_QUEST = {
  title: '开发在线教育平台',
  description: '包含课程管理、直播、作业批改',
  reward: '5000 金币',
  requiredMembers: [
    { role: '前端工程师', count: 1, skills: ['react', 'typescript'], filled: 0 },
    { role: '后端工程师', count: 1, skills: ['nodejs', 'postgresql'], filled: 0 },
    { role: 'UI 设计师', count: 1, skills: ['figma', 'ui-design'], filled: 0 },
  ],
}
