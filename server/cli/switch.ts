export async function switchProject(root: string, isOn: boolean, options: object): Promise<void> {
  void [root, isOn, options];
}
