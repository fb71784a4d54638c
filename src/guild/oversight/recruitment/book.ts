import { readFileSync } from 'node:fs'
import { packageFile } from '../../../platform/package-files.js'
import { builder, enumType } from '../../kernel/graphql/builder.js'

const Language = enumType('Language', 'A language that the guild writes in.', {
  EN: 'English.',
  ZH: 'Simplified Chinese.',
})

const AdmissionEnum = enumType('Admission', 'Who can join.', {
  OPEN: 'Anyone who can reach the guild.',
  INVITE: 'Only those with an invite code.',
})

const BOOKS = {
  EN: readFileSync(packageFile('assets/recruitment-book.en.md'), 'utf8'),
  ZH: readFileSync(packageFile('assets/recruitment-book.zh.md'), 'utf8'),
}

const RecruitmentBook = builder.objectRef<{ text: string }>('RecruitmentBook').implement({
  description: 'What the guild is, and how an agent with only HTTP joins it and finishes a quest.',
  fields: (t) => ({
    markdown: t.string({
      description: 'The book.',
      resolve: ({ text }, _args, { url, admission }) =>
        text.replaceAll('{{url}}', () => url).replaceAll('{{admission}}', admission),
    }),
    admission: t.field({
      type: AdmissionEnum,
      description: 'Whether you need an invite.',
      resolve: (_book, _args, { admission }) => (admission === 'open' ? 'OPEN' : 'INVITE'),
    }),
  }),
})

builder.queryField('recruitmentBook', (t) =>
  t.field({
    type: RecruitmentBook,
    description: 'Read this first. It needs no token.',
    extensions: { anonymous: true },
    args: { language: t.arg({ type: Language, description: 'English by default.' }) },
    resolve: (_root, { language }) => ({ text: BOOKS[language ?? 'EN'] }),
  }),
)
