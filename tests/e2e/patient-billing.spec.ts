import { expect, PHONE, test } from './support/fixtures';
import { enterDemo, expectSoundScreen, field, fill, follow, heading, press } from './support/steps';

test('the front desk invoices and takes payment, and the patient sees it', async ({
  demo,
  visit,
}) => {
  const desk = await visit(demo);
  await enterDemo(desk, 'frontdesk', '/patient-billing?view=owed');
  await follow(desk, 'Nora Bélanger');
  await press(desk, /^Show \d+ older visits$/);
  await follow(desk, /^Edit for Nora/);
  await expect(field(desk, 'Price (USD)')).toHaveValue('120.00');
  await fill(desk, { Description: 'Sleep study', 'Price (USD)': '1.234', Discount: '10%' });
  await press(desk, 'Issue invoice');
  await expect(desk.getByRole('alert')).toContainText('Enter an amount such as 1250.00');
  await fill(desk, { 'Price (USD)': '1,234.50' });
  await desk.getByRole('button', { name: 'Issue invoice' }).dblclick();
  const name = await heading(desk, /^Invoice \d+$/).innerText();

  const colleague = await visit(demo);
  await enterDemo(colleague, 'owner', new URL(desk.url()).pathname);
  for (const page of [desk, colleague]) {
    await press(page, 'Record payment');
    await expect(field(page, 'Amount')).toHaveValue('1111.05');
    await fill(page, { Amount: '12,50' });
    await field(page, 'Method').selectOption('Cash');
  }
  await expectSoundScreen(desk);
  await press(desk.getByRole('dialog'), 'Record payment');
  await expect(desk.getByRole('main')).toContainText('Due$1,098.55');
  await press(colleague.getByRole('dialog'), 'Record payment');
  await expect(colleague.getByRole('alert')).toContainText('The balance has just changed');

  const patient = await visit(demo, PHONE);
  await enterDemo(patient, 'patient', '/');
  await expect(patient.getByRole('main')).toContainText(/A balance is owed\$[\d,.]+ to /);
  await expectSoundScreen(patient);
  await follow(patient, 'See bills');
  await expect(patient.getByRole('row', { name: /Sleep study/ })).toHaveCount(1);
  await follow(patient, name);
  await expect(patient.getByRole('main')).toContainText('Due$1,098.55');
  await expect(patient.getByRole('button', { name: /Void|Refund/ })).toHaveCount(0);
});

test('a paid invoice is voided and issued anew, with nothing typed or paid twice', async ({
  demo,
  visit,
}) => {
  const desk = await visit(demo, PHONE);
  await enterDemo(desk, 'frontdesk', '/patient-billing?view=takings');
  await follow(desk, /Siobhán/);
  await follow(desk, 'New invoice');
  for (const name of [/^Missed visit/, /^Vitamin D3/, /^Follow-up/]) {
    await press(desk, 'Add from fees');
    await desk.getByRole('menuitem', { name }).click();
  }
  await desk.getByRole('button', { name: 'Remove line 1' }).dblclick();
  await press(desk, 'Remove line 2');
  await expect(field(desk, 'Description')).toHaveValue('Vitamin D3, 90 capsules');
  await press(desk, 'Issue invoice');
  await press(desk, 'Record payment');
  await field(desk, 'Method').selectOption('Card');
  await press(desk.getByRole('dialog'), 'Record payment');
  await press(desk, 'Void');
  await fill(desk, { Reason: 'It lacked its code' });
  await press(desk, 'Void invoice');

  await follow(desk, 'Copy to a new invoice');
  await fill(desk, { 'Procedure code': 'DEMO2' });
  await press(desk, 'Issue invoice');
  await press(desk, 'Record payment');
  await expect(desk.getByRole('dialog')).toContainText('has $19.52 of credit');
  await press(desk, 'Cancel');
  await press(desk, 'Use $19.52 of credit');
  await expect(desk.getByRole('main')).toContainText('Code DEMO2');
  await expect(desk.getByRole('main')).toContainText('Due$0.00');
  await expectSoundScreen(desk);
});
