#include "menu.h"

#include <GL/freeglut.h>

#include <algorithm>

namespace {

// With Mesa, a menu's first picture is made for its window's old size and so is cut off. Each menu
// has a window, numbered on from the main one, and this has it drawn again once it shows.
void redrawMenusWhenShown(int count) {
    // Static, as a callback gets no arguments of ours and GLUT does not tell it which menu it is
    // for.
    static const int mainWindow = glutGetWindow(), menus = count;
    for (int menu = 1; menu <= menus; ++menu) {
        glutSetWindow(mainWindow + menu);
        glutWindowStatusFunc([](int) {
            for (int each = 1; each <= menus; ++each)
                glutTimerFunc(20, glutPostWindowRedisplay, mainWindow + each);
        });
    }
    glutSetWindow(mainWindow);
}

} // namespace

std::vector<Command> attachMenu(void (*chosen)(int), const std::string &ownModel) {
    std::vector<Command> commands;
    const auto addEntry = [&](const std::string &label, Command command) {
        glutAddMenuEntry(label.c_str(), int(commands.size()));
        commands.push_back(std::move(command));
    };

    // Each menu costs a GL context, so only these get their own. The others step through their
    // values.
    const std::vector<std::string> listed = {"lesson", "shading", "view", "model"};
    std::vector<int> submenus;
    for (const std::string &flag : listed) {
        submenus.push_back(glutCreateMenu(chosen));
        std::vector<std::string> values = parameter(flag).offered;
        if (flag == "model" && !ownModel.empty()) values.push_back(ownModel);
        for (const std::string &value : values)
            addEntry(value, [flag, value](WindowState &state) { state.choose(flag, value); });
    }
    const int others = glutCreateMenu(chosen);
    for (const Parameter &p : parameters())
        if (!p.offered.empty() && p.key == 0 &&
            std::count(listed.begin(), listed.end(), p.flag) == 0)
            addEntry(p.flag, [&p](WindowState &state) { state.step(p); });

    glutCreateMenu(chosen);
    for (size_t i = 0; i < listed.size(); ++i) glutAddSubMenu(listed[i].c_str(), submenus[i]);
    glutAddSubMenu("next value of", others);
    for (const Action &action : actions())
        if (!action.help.empty()) addEntry(action.help + "  (" + action.keyName + ")", action.run);
    glutAttachMenu(GLUT_RIGHT_BUTTON);
    redrawMenusWhenShown(int(listed.size()) + 2);
    return commands;
}
