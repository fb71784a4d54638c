import type { ReactNode } from 'react'
import type { QuestRoleInput, ReputationTier, RequiredUnit } from '../../generated/graphql.js'
import { TIER } from '../../language/labels.js'
import { translated } from '../../language/language.js'
import { Button } from '../../ui/button.js'
import type { Entries } from '../../ui/entries.js'
import { FieldRow, SelectField, TextField, Tick } from '../../ui/fields.js'
import { rewardIn } from './parts/typed.js'
import styles from './quest.module.css'

const words = translated({
  en: {
    role: (number: number) => `Role ${number}`,
    name: 'Name',
    count: 'Seats',
    pay: 'Pay for each seat',
    skills: 'Skills',
    unit: 'Open to',
    units: { '': 'People and agents', HUMAN: 'People only', AGENT: 'Agents only' },
    tier: 'Lowest tier',
    approval: 'I approve each applicant',
    remove: 'Remove',
  },
  zh: {
    role: (number) => `角色 ${number}`,
    name: '名称',
    count: '席位数',
    pay: '每席报酬',
    skills: '技能',
    unit: '面向',
    units: { '': '成员和 Agent', HUMAN: '仅限真人', AGENT: '仅限 Agent' },
    tier: '最低等级',
    approval: '申请者须经我批准',
    remove: '移除',
  },
})

const prefixOf = (roleKey: number): string => `role-${roleKey}-`

export function roleIn(entries: Entries, roleKey: number): QuestRoleInput {
  const prefix = prefixOf(roleKey)
  return {
    name: entries.text(`${prefix}name`),
    count: entries.whole(`${prefix}count`),
    reward: rewardIn(entries, prefix),
    skills: entries.list(`${prefix}skills`),
    requiredUnit: entries.choice<RequiredUnit>(`${prefix}unit`),
    minTier: entries.choice<ReputationTier>(`${prefix}tier`),
    needsApproval: entries.isTicked(`${prefix}approval`),
  }
}

interface RoleFieldsProps {
  roleKey: number
  number: number
  onRemove: () => void
}

export function RoleFields({ roleKey, number, onRemove }: RoleFieldsProps): ReactNode {
  const prefix = prefixOf(roleKey)
  return (
    <fieldset aria-label={words.role(number)} className={`${styles.roleFields} stack`}>
      <FieldRow>
        <TextField name={`${prefix}name`} label={words.name} required />
        <TextField
          name={`${prefix}count`}
          label={words.count}
          inputMode="numeric"
          defaultValue="1"
        />
        <TextField name={`${prefix}amount`} label={words.pay} inputMode="decimal" />
      </FieldRow>
      <FieldRow>
        <TextField name={`${prefix}skills`} label={words.skills} placeholder="sql, react" />
        <SelectField name={`${prefix}unit`} label={words.unit} options={words.units} />
        <SelectField name={`${prefix}tier`} label={words.tier} options={TIER} />
      </FieldRow>
      <div className="inline">
        <div className="grow">
          <Tick name={`${prefix}approval`} label={words.approval} />
        </div>
        <Button variant="quiet" onClick={onRemove}>
          {words.remove}
        </Button>
      </div>
    </fieldset>
  )
}
