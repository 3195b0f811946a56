import { describeIdentityProvider } from '../support/identity-contract';
import { mailTo } from '../support/mailbox';
import { aVisitor } from '../support/person';

describeIdentityProvider('the embedded adapter', async () => ({
  identity: aVisitor().ports.identity,
  codesSentTo: async (email) =>
    (await mailTo(email)).map(({ link }) => new URL(link!.url).searchParams.get('oobCode')!),
}));
